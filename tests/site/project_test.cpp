#include "core/base/random.h"
#include "core/site/project_scans.h"
#include "core/site/scan_groups.h"
#include "core/site/survey_edits.h"
#include "tests/support/made_up_project.h"
#include "tests/support/testing.h"

using namespace waypost;
using testing::madeUpProject;

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void pixelsAndMetresGoRoundTrip()
    {
        Random random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const PlanTransform transform{{-7500, 4'864'900},
                                          {random.uniform(0.01, 0.1), random.uniform(-0.005, 0.005)},
                                          {random.uniform(-0.005, 0.005), -random.uniform(0.01, 0.1)}};
            const Pixels pixel{random.uniform(0, 12'000), random.uniform(0, 8'000)};
            const Pixels back = transform.toPixels(transform.toMetres(pixel));
            VERIFY_NEAR(back.x, pixel.x, 1e-6);
            VERIFY_NEAR(back.y, pixel.y, 1e-6);
        }
    }

    void aWalksScansMoveWithItsMarks()
    {
        Project project = madeUpProject();
        QVERIFY(scanTable(project).scans[8].position == Position(2.5, 0, 4.7, 1));
        project.walks.modify(project.walks.begin()->id, [](Walk& walk) { walk.marks[1].at = {20, 8}; });
        QVERIFY(scanTable(project).scans[8].position == Position(5, 2, 4.7, 1));
        QVERIFY(!scanTable(project).scans[9].position);
    }

    void offsetsAndLeftOutTransmittersNeverAlterTheRawReadings()
    {
        Project project = madeUpProject();
        project.transmitterNotes.put({uidOfName("cc:dd"), "cc:dd", "", true});
        const ScanTable inUse = scanTable(project);
        QCOMPARE(inUse.fingerprints[1].size(), 1U);
        QCOMPARE(inUse.fingerprints[1][0].level, -40.0F);
        const ScanTable raw = scanTable(project, ScanView::Raw);
        QCOMPARE(raw.fingerprints[1].size(), 2U);
        QCOMPARE(raw.fingerprints[1][0].level, -45.0F);
    }

    void aTableGoesInAndComesOutTheSame()
    {
        const ScanTable table = scanTable(madeUpProject(), ScanView::Raw);
        Project project;
        addScans(project, table);
        const ScanTable again = scanTable(project);
        QVERIFY(again.fingerprints == table.fingerprints);
        QVERIFY(std::ranges::equal(again.scans, table.scans, {}, &Scan::position, &Scan::position));
        QCOMPARE(project.points.size(), 4U);
    }

    void unitsCannotBeMixed()
    {
        Project project = madeUpProject();
        VERIFY_FAILS(addScan(project, {.unit = SignalUnit::Linear}, {}), "cannot be mixed");
    }

    void switchesOffBySurveyDeviceAndDay()
    {
        Project project = madeUpProject();
        switchGroup(project, GroupBy::Survey, "second", false);
        QCOMPARE(scanTable(project).size(), 8U);
        switchGroup(project, GroupBy::Device, "phone", false);
        QCOMPARE(scanTable(project).size(), 4U);
        const std::vector<ScanGroup> days = scanGroups(project, GroupBy::Day);
        QCOMPARE(days.size(), 2U);
        QCOMPARE(days[1].scans, 4U);
        switchGroup(project, GroupBy::Day, days[1].name, true);
        QCOMPARE(scanTable(project).size(), 8U);
        QCOMPARE(project.scans.size(), 10U);
        VERIFY_FAILS(switchGroup(project, GroupBy::Device, "tablet", false), "no device \"tablet\"");
    }

    void deletingScansTakesWhatTheyLeaveEmptyButNoPlannedPoint()
    {
        Project project = madeUpProject();
        eraseGroup(project, GroupBy::Device, "laptop");
        QCOMPARE(project.points.size(), 5U);
        QCOMPARE(project.walks.size(), 0U);
        eraseGroup(project, GroupBy::Survey, "'; --");
        QCOMPARE(project.points.size(), 1U);
        QCOMPARE(project.surveys.size(), 1U);
    }

    void aGridRunsBackAndForthAndIsNotLaidTwice()
    {
        Project project;
        const Uid floor = project.floors.put({});
        for (int time = 0; time < 2; ++time) {
            planGrid(project, floor, {{-0.5, 1}, {4.5, 4}}, 2, 0);
        }
        const std::vector<Metres> expected{{0, 2}, {2, 2}, {4, 2}, {4, 4}, {2, 4}, {0, 4}};
        QVERIFY(std::ranges::equal(project.points, expected, {}, &Point::at));
        VERIFY_FAILS(planGrid(project, floor, {{0, 0}, {1000, 1000}}, 0.01, 0), "wider spacing");
    }
};

WAYPOST_SUITE(ProjectTest)
#include "project_test.moc"
