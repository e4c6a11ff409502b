#include "ui/compare/scan_study.h"

#include "core/site/heard.h"

namespace waypost::ui {
namespace {

void explainInto(Answers& answers, const Experiment& experiment, const Run& run, Outcome outcome)
{
    const ScanTable& table = experiment.table;
    const Scan& scan = table.scans[outcome.row];
    QStringList origin{answers.origin, qString(table.surveys[scan.survey].name),
                       qString(table.devices[scan.device]), scan.time ? formatDay(*scan.time) : QString()};
    origin.removeAll(QString());
    answers.origin = origin.join(" · ");
    // The run numbers the floors as they were, which a new, empty floor may have shifted.
    outcome.fix.position.floor =
        findFloor(table.floors, answers.floors[outcome.fix.position.floor].name).value_or(0);
    answers.truth = outcome.truth = scan.position.value();
    answers.floors = table.floors;
    answers.explanation = explain(experiment, outcome);
    // The model is the first fold's, and has learned from the other folds' test scans.
    if (run.model && outcome.fold == 0) {
        answers.belief =
            run.model->belief(run.model->fingerprintsOf(table.select(std::array{outcome.row}))[0]);
        answers.beliefFloors = run.model->floors();
    }
}

} // namespace

ScanStudy::ScanStudy(Focus& focus, Session& session) : m_focus(focus)
{
    connect(&focus, &Focus::changed, this, &ScanStudy::refresh);
    connect(&m_job, &Job::failed, &session, &Session::warn);
    connect(&session.scanners(), &ScannerSet::scanned, this, [this, &session](const LiveScan& scan) {
        if (m_isLive && !m_job.isRunning()) {
            m_latest = scan;
            subtractOffset(*m_latest, session.project().devices); // as from the scans that the models learned
            refresh();
        }
    });
}

void ScanStudy::setLive(bool live)
{
    if (std::exchange(m_isLive, live) != live) {
        m_latest.reset();
        refresh();
    }
}

void ScanStudy::refresh()
{
    if (m_latest) {
        studyLive(*m_latest);
    } else if (!m_isLive && m_focus.picked(m_focus.method())) {
        studyPicked();
    } else {
        m_job.cancel();
        publish(std::nullopt);
    }
}

void ScanStudy::studyPicked()
{
    const auto run = m_focus.method()->run;
    const Outcome outcome = *m_focus.picked(m_focus.method());
    Answers answers{.floors = run->result.scoring.floors,
                    .truth = outcome.truth,
                    .origin = tr("Scan %1").arg(outcome.row + 1)};
    for (const Entry* entry : m_focus.bench().shown()) {
        if (const Outcome* theirs = m_focus.picked(entry)) {
            Answers::Answer& answer = answers.answers.emplace_back(blankAnswer(*entry));
            answer.fix = theirs->fix;
            answer.floor = entry->run->result.scoring.floors[theirs->fix.position.floor].name;
            answer.error = theirs->error;
        }
    }
    m_job.start(
        [answers, run, outcome, experiment = m_focus.bench().experiment()](const Task&) mutable {
            if (experiment && run->isOf(*experiment) && outcome.row < experiment->table.size()) {
                explainInto(answers, *experiment, *run, outcome);
            }
            return answers;
        },
        [this](Answers done) { publish(std::move(done)); });
}

void ScanStudy::studyLive(const LiveScan& scan)
{
    Answers answers{
        .origin =
            (scan.simulated ? tr("Live, simulated: %1 heard") : tr("Live: %1 heard")).arg(scan.heard.size()),
        .isSimulatedLive = scan.simulated};
    std::vector<Model> models;
    for (const Entry* entry : m_focus.bench().shown()) {
        if (entry->run->model) {
            models.push_back(*entry->run->model);
            answers.answers.push_back(blankAnswer(*entry));
        }
    }
    m_job.start(
        [answers, models, scan](const Task&) mutable {
            for (size_t index = 0; index < models.size(); ++index) {
                const Model& model = models[index];
                const std::vector<Reading> readings = model.fingerprintOf(scan);
                Answers::Answer& answer = answers.answers[index];
                answer.fix = model.locate(readings);
                answer.floor = model.floors()[answer.fix.position.floor].name;
                if (answer.isSelected) {
                    answers.belief = model.belief(readings);
                    answers.beliefFloors = model.floors();
                }
            }
            return answers;
        },
        [this](Answers done) { publish(std::move(done)); });
}

Answers::Answer ScanStudy::blankAnswer(const Entry& entry) const
{
    return {titleOf(entry), styleOf(entry), &entry == m_focus.method()};
}

void ScanStudy::publish(std::optional<Answers> answers)
{
    m_answers = std::move(answers);
    Q_EMIT changed();
}

} // namespace waypost::ui
