#include "ui/compare/run_actions.h"

#include "core/evaluation/own_fixes.h"
#include "core/evaluation/run_export.h"
#include "core/formats/result_file.h"
#include "core/layout/venue_of.h"
#include "core/methods/registry.h"
#include "core/site/project_scans.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace waypost::ui {
namespace {

std::vector<const Run*> pointersTo(const RunActions::Runs& runs)
{
    std::vector<const Run*> pointers;
    std::ranges::transform(runs, std::back_inserter(pointers), [](const auto& run) { return run.get(); });
    return pointers;
}

} // namespace

RunActions::RunActions(Focus& focus, Session& session) : m_focus(focus), m_session(session)
{
    connect(&m_job, &Job::failed, &session, &Session::warn);
}

void RunActions::addActionsFor(const Entry& entry, QMenu& menu)
{
    Workbench& bench = m_focus.bench();
    const auto run = entry.isEarly ? nullptr : entry.run;
    const bool isOurs = !entry.contender.method.empty();
    if (entry.isKeptRun) {
        menu.addAction(tr("Use its settings and split"), this,
                       [&bench, run] {
                           bench.setSplit(run->split);
                           bench.put(run->contender);
                       })
            ->setEnabled(isOurs);
    } else {
        menu.addAction(tr("Train again"), this, [&bench, key = entry.key] { bench.retrain(key); })
            ->setEnabled(bench.experiment() != nullptr);
        menu.addAction(tr("Keep this run in the list"), this, [&bench, run] { bench.show(*run); })
            ->setEnabled(run != nullptr);
    }
    menu.addSeparator();
    menu.addAction(tr("Copy the command"), this, [this, run] { copyCommand({run}); })
        ->setEnabled(run && isOurs);
    menu.addAction(tr("Export the fixes…"), this, [this, run] { exportOutcomes({run}); })
        ->setEnabled(run && !m_job.isRunning());
    menu.addAction(tr("Export a model…"), this,
                   [this, contender = entry.contender] { exportModel(contender); })
        ->setEnabled(isOurs && !m_job.isRunning());
    menu.addSeparator();
    menu.addAction(tr("Remove from the list"), this, [&bench, key = entry.key] { bench.remove(key); });
}

void RunActions::addActionsForAll(QMenu& menu)
{
    const Workbench& bench = m_focus.bench();
    Runs current;
    Runs repeatable;
    for (const Entry* entry : bench.shown()) {
        if (!entry->isEarly && !bench.isStale(*entry)) {
            current.push_back(entry->run);
            if (!entry->isKeptRun) {
                repeatable.push_back(entry->run);
            }
        }
    }
    const bool canStart = bench.experiment() && !m_job.isRunning();
    menu.addAction(tr("Copy the command"), this, [this, repeatable] { copyCommand(repeatable); })
        ->setEnabled(!repeatable.empty());
    menu.addAction(tr("Export the fixes…"), this, [this, current] { exportOutcomes(current); })
        ->setEnabled(canStart && !current.empty());
    menu.addSeparator();
    menu.addAction(tr("Export the split for your own program…"), this, &RunActions::exportSplit)
        ->setEnabled(canStart);
    menu.addAction(tr("Score your own program's fixes…"), this, &RunActions::scoreOwnFixes)
        ->setEnabled(canStart);
}

void RunActions::copyCommand(const Runs& runs)
{
    m_session.attempt(
        [&] { copyCommand(commandRepeating(m_session.workspace().file()->path(), pointersTo(runs))); });
}

void RunActions::copyCommand(const std::string& command)
{
    QGuiApplication::clipboard()->setText(qString(command));
    m_session.say(tr("Copied the command that repeats this"));
}

void RunActions::exportOutcomes(const Runs& runs)
{
    if (const auto path =
            chooseFileToSave(m_session.window(), tr("Export the fixes"), "fixes.csv", "CSV (*.csv)")) {
        write(*path, [path, runs](const Task&) { writeResult(*path, outcomesCsv(pointersTo(runs))); });
    }
}

void RunActions::exportModel(const Contender& contender)
{
    const auto path = chooseFileToSave(m_session.window(), tr("Export a model"),
                                       qString(contender.method + ".wpm"), tr("Waypost model (*.wpm)"));
    if (!path) {
        return;
    }
    write(*path, [path, contender, project = m_session.project(),
                  seed = m_focus.bench().split().seed](const Task& task) {
        writeResult(*path,
                    train(methodNamed(contender.method), scansToLearn(project), contender.options(seed), task)
                        .model.withVenue(venueOf(project))
                        .toBytes());
    });
}

void RunActions::exportSplit()
{
    const auto experiment = m_focus.bench().experiment();
    const auto folder = chooseFileToSave(m_session.window(),
                                         tr("Name a new folder for train.csv and test.csv"), tr("split"), {});
    if (folder && experiment) {
        write(*folder, [folder, experiment](const Task&) { writeSplit(*experiment, *folder); });
    }
}

void RunActions::scoreOwnFixes()
{
    const auto experiment = m_focus.bench().experiment();
    const auto path = chooseFileToOpen(m_session.window(), tr("Fixes for the split's test.csv"),
                                       tr("Tables (*.csv *.tsv *.txt)"));
    if (path && experiment) {
        m_job.start([path, experiment](const Task&) { return runOwnFixes(*experiment, *path); },
                    [this](Run run) { m_focus.selectMethod(m_focus.bench().show(std::move(run))); });
    }
}

void RunActions::write(const Path& path, std::function<void(const Task&)> work)
{
    m_job.start(
        [path, work = std::move(work)](const Task& task) {
            work(task);
            return path;
        },
        [this](const Path& written) { m_session.say(tr("Wrote %1").arg(qString(written.string()))); });
}

} // namespace waypost::ui
