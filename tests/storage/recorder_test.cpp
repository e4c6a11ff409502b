#include "core/site/project_scans.h"
#include "core/workspace/job.h"
#include "core/workspace/recorder.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

using namespace waypost;

namespace {

class HandScanner : public Scanner {
public:
    QString name() const override { return "by hand"; }
    void start() override {}
    using Scanner::setTrouble;

    void deliver(int count, Timestamp age = 0)
    {
        for (int i = 0; i < count; ++i) {
            Q_EMIT scanned(
                {.started = currentTime() - age, .time = currentTime(), .heard = {{"aa:bb", -50}}});
        }
    }
};

struct Rig {
    Rig()
    {
        workspace.store([this](Project& project) { floor = project.floors.put({.name = "0"}); });
        recorder.setOptions({.scansPerPoint = 3});
    }

    HandScanner* addScanner()
    {
        return static_cast<HandScanner*>(scanners.add(std::make_unique<HandScanner>()));
    }
    size_t scansOnDisk() const { return workspace.file()->load().scans.size(); }

    testing::Scratch scratch;
    Workspace workspace{{scratch / "site.waypost", ProjectFile::Access::Create}};
    ScannerSet scanners;
    Recorder recorder{workspace, scanners};
    HandScanner* scanner = addScanner();
    Uid floor = Uid::None;
};

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private slots:
    void takesOnlyFreshScansAndStopsByItself()
    {
        Rig rig;
        rig.recorder.recordAt({.floor = rig.floor});
        rig.scanner->deliver(2, 5000);
        QCOMPARE(rig.workspace.project().points.size(), 0U);
        rig.scanner->deliver(1);
        QCOMPARE(rig.scansOnDisk(), 1U);
        rig.scanner->deliver(10);
        QCOMPARE(rig.scansOnDisk(), 3U);
        QCOMPARE(rig.recorder.state(), Recorder::State::Idle);
    }

    void waitsForEachWorkingScanner()
    {
        Rig rig;
        HandScanner* slow = rig.addScanner();
        slow->deliver(1);
        rig.recorder.recordAt({.floor = rig.floor});
        rig.scanner->deliver(10);
        slow->deliver(1);
        QCOMPARE(rig.recorder.scansTaken(), 1);
        slow->setTrouble("unplugged");
        QTRY_COMPARE(rig.recorder.state(), Recorder::State::Idle);
        QCOMPARE(rig.scansOnDisk(), 4U);
    }

    void aPointIsOneStepToUndoAndCrowdScansStay()
    {
        Rig rig;
        rig.recorder.recordAt({.floor = rig.floor});
        rig.scanner->deliver(1);
        rig.workspace.store(
            [](Project& project) { addScan(project, {}, {.survey = surveyNamed(project, "Crowd", false)}); });
        rig.scanner->deliver(2);
        rig.workspace.undoStack().undo();
        QCOMPARE(rig.scansOnDisk(), 1U);
        QCOMPARE(rig.workspace.project().points.size(), 0U);
        rig.workspace.undoStack().redo();
        QCOMPARE(rig.scansOnDisk(), 4U);
    }

    void cancelTakesThePointBackButSleepKeepsIt()
    {
        Rig rig;
        const QSignalSpy interrupted(&rig.recorder, &Recorder::interrupted);
        rig.recorder.recordAt({.floor = rig.floor});
        rig.scanner->deliver(2);
        rig.recorder.sleep();
        rig.scanner->deliver(1);
        QCOMPARE(interrupted.size(), 1);
        rig.recorder.recordAt({.floor = rig.floor, .at = {5, 5}});
        rig.scanner->deliver(1);
        rig.recorder.cancel();
        QCOMPARE(rig.scansOnDisk(), 2U);
        QCOMPARE(rig.workspace.project().points.size(), 1U);
    }

    void recordingAgainKeepsTheOldScansUntilTheNewAreAllThere()
    {
        Rig rig;
        rig.recorder.recordAt({.floor = rig.floor});
        rig.scanner->deliver(3);
        const Uid old = rig.workspace.project().scans.begin()->id;
        rig.recorder.recordAgain(rig.recorder.target().id);
        rig.scanner->deliver(2);
        QCOMPARE(rig.scansOnDisk(), 5U);
        rig.scanner->deliver(1);
        QCOMPARE(rig.scansOnDisk(), 3U);
        QVERIFY(!rig.workspace.project().scans.contains(old));
    }

    void anOfferedScanCountsOnce()
    {
        Rig rig;
        rig.recorder.recordAt({.floor = rig.floor});
        const LiveScan scan{.started = currentTime(), .time = currentTime(), .device = "phone"};
        QCOMPARE(rig.recorder.offer(scan), Recorder::Outcome::Stored);
        Q_EMIT rig.scanner->scanned(scan);
        QCOMPARE(rig.scansOnDisk(), 1U);
    }

    void aWalkGoesOnAfterAMarkIsUndone()
    {
        Rig rig;
        rig.recorder.markWalk(rig.floor, {0, 0});
        rig.scanner->deliver(4);
        rig.recorder.markWalk(rig.floor, {99, 99});
        rig.workspace.undoStack().undo();
        QVERIFY(rig.recorder.target().at == Metres(0, 0));
        rig.recorder.markWalk(rig.floor, {10, 0});
        const ScanTable table = scanTable(rig.workspace.project());
        QCOMPARE(
            table.rowsWhere([](const Scan& scan) { return scan.position && scan.position->y == 0; }).size(),
            4U);
    }

    void aFailedEditChangesNothingAndSaysWhy()
    {
        Rig rig;
        const QSignalSpy failed(&rig.workspace, &Workspace::failed);
        QVERIFY(!rig.workspace.edit("bad", [](Project& project) { project.points.put({}); }));
        QCOMPARE(failed.size(), 1);
        QCOMPARE(rig.workspace.project().points.size(), 0U);
        QCOMPARE(rig.workspace.undoStack().count(), 0);
    }

    void aJobDeliversOnlyItsLatestWork()
    {
        Job job;
        std::vector<int> delivered;
        for (const int value : {1, 2}) {
            job.start([value](const Task&) { return value; },
                      [&](int result) { delivered.push_back(result); });
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, std::vector{2});
    }
};

WAYPOST_SUITE(RecorderTest)
#include "recorder_test.moc"
