// The real window at work: how long each job takes, and the longest that it holds up the event loop.

#include "tests/bench/bench.h"
#include "tests/window/driver.h"
#include "ui/survey/groups_panel.h"

#include <QApplication>
#include <QDialog>
#include <QPushButton>
#include <QThreadPool>
#include <QTreeWidget>

namespace waypost::bench {
namespace {

/// Notes the longest gap between the ticks of a timer that is always due.
class StallWatch {
public:
    StallWatch()
    {
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.callOnTimeout([this] { tick(); });
        m_ticks.start(1);
    }

    void restart()
    {
        m_start = processSeconds();
        m_lastTick = threadSeconds();
        m_longest = 0;
    }

    std::string verdict()
    {
        tick();
        return fmt::format("{} ({:.0f})", timeText(processSeconds() - m_start), 1000 * m_longest);
    }

private:
    void tick()
    {
        const double now = threadSeconds();
        m_longest = std::max(m_longest, now - std::exchange(m_lastTick, now));
    }

    QTimer m_ticks;
    double m_start = 0;
    double m_lastTick = 0;
    double m_longest = 0;
};

/// Unlike a test's wait, it never sleeps through a tick.
void runUntil(const std::function<bool()>& condition)
{
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Until no job has run for a few turns of the event loop, since one job's end may start the next.
void awaitRest(const ui::MainWindow& window)
{
    int quietTurns = 0;
    runUntil([&] {
        const bool isSaving = window.projectView() && window.projectView()->session().workspace().isSaving();
        quietTurns = isSaving || QThreadPool::globalInstance()->activeThreadCount() > 0 ? 0 : quietTurns + 1;
        return quietTurns > 4;
    });
}

/// Does a day's work on one site.
class Operator : public testing::Driver {
public:
    Operator(const Bench& bench, Site site, Table& table) : m_bench(bench), m_site(site), m_table(table) {}

    void work()
    {
        awaitRest(window());
        newProject(m_bench.fresh("new.waypost"));
        time("Import, with its preview", [this] { import(m_bench.table(m_site)); });
        const Path copy = m_bench.copyOf(m_bench.project(m_site));
        window().closeProject();
        time("Open the project", [&] { window().openProject(copy); });
        edit();
        if (m_site <= Site::Uji) {
            time("Save the report", [this] { saveReport(); });
            for (const QString mode : {"plan", "guide", "monitor", "compare"}) {
                time(fmt::format("Enter `{}`, until all is worked out", mode.toStdString()),
                     [&] { window().projectView()->showMode(mode); });
            }
        }
        time("Close the project", [this] { window().closeProject(); });
    }

private:
    void time(const std::string& job, const std::function<void()>& start)
    {
        awaitRest(window());
        m_watch.restart();
        start();
        awaitRest(window());
        m_table.set(job, titleOf(m_site), m_watch.verdict());
    }

    void import(const Path& file)
    {
        answerDialog([](QDialog& dialog) {
            auto* button = dialog.findChild<QPushButton*>("import");
            runUntil([button] { return button->isEnabled(); });
            button->click();
        });
        window().takeFiles({file});
    }

    void edit()
    {
        time("Show another floor", [this] { session().showFloor(project().floorsByHeight().back().id); });
        time("Move a point", [this] {
            session().workspace().edit("Move", [](Project& edited) {
                edited.points.modify(edited.points.begin()->id, [](Point& point) { point.at.x += 1; });
            });
        });
        time("List the surveys", [this] { press("Scans"); });
        time("Delete the training survey", [this] {
            auto* list = find<QTreeWidget>("groups");
            const auto scansIn = [list](int row) {
                return QLocale().toInt(list->topLevelItem(row)->text(1));
            };
            list->setCurrentItem(list->topLevelItem(scansIn(0) > scansIn(1) ? 0 : 1));
            press("Delete", find<ui::GroupsPanel>());
        });
        time("Undo that", [this] { session().workspace().undoStack().undo(); });
    }

    void saveReport()
    {
        answerFileDialog(m_bench.fresh("out.pdf"));
        answerDialog([this](QDialog&) { m_watch.restart(); }); // the progress bar: the file is chosen
        chooseMenuItem("Report");
    }

    const Bench& m_bench;
    Site m_site;
    Table& m_table;
    StallWatch m_watch;
};

std::string launchTime(const Path& project)
{
    return timeText(typical([&] { return runProgram("/proc/self/exe", {"--launch", project}).seconds; }));
}

} // namespace

void launchWindow(const Path& project)
{
    ui::MainWindow window;
    window.show();
    if (!project.empty()) {
        window.openProject(project);
        runUntil([&] { return window.projectView() != nullptr; });
    }
    if (!QTest::qWaitForWindowExposed(&window)) {
        fail("The window did not show");
    }
    window.repaint();
    std::_Exit(0); // tidying up is no part of a launch
}

void timeWindow(const Bench& bench)
{
    Table table("The window", "Job");
    for (const Site site : Bench::sites(Site::LargeCampus)) {
        if (bench.wants({}, site)) {
            bench.table(site);
            table.set("Launch with the project", titleOf(site), launchTime(bench.project(site)));
            Operator(bench, site, table).work();
        }
    }
    table.print();
    fmt::print("A launch with no project takes {}.\n\n", launchTime({}));
}

} // namespace waypost::bench
