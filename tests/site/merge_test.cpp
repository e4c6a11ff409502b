#include "core/site/merge.h"
#include "core/site/project_scans.h"
#include "core/site/rulings.h"
#include "tests/support/made_up_project.h"
#include "tests/support/testing.h"

using namespace waypost;

class MergeTest : public QObject {
    Q_OBJECT

    static Uid recordOne(Project& project, Metres at, const std::string& transmitter)
    {
        const Uid point = project.points.put({.floor = project.floors.begin()->id, .at = at});
        addScan(project, {.heard = {{transmitter, -33}}},
                {.survey = surveyNamed(project, "today", false), .point = point});
        return point;
    }

private slots:
    void addsOnlyWhatIsNewAndTwiceChangesNothing()
    {
        Project ours = testing::madeUpProject();
        Project theirs = ours;
        recordOne(ours, {1, 1}, "ours");
        recordOne(theirs, {2, 2}, "theirs"); // both new transmitters have the same number

        const MergeReport report = merge(ours, theirs);
        QCOMPARE(report.additions(), "1 scan, 1 point, 1 survey");
        QVERIFY(report.conflicts.empty());
        const ScanTable table = scanTable(ours);
        QCOMPARE(table.transmitters[table.fingerprints[table.size() - 1][0].transmitter], "theirs");
        QCOMPARE(table.surveys.back().name, "today (2)");

        const Project once = ours;
        const MergeReport again = merge(ours, theirs);
        QCOMPARE(again.additions(), "nothing");
        QVERIFY(again.conflicts.empty());
        Project::forEachKind([&](auto kind) { QVERIFY(ours.*kind == once.*kind); });
    }

    void aMovedPointIsAConflictThatEitherSideMayWin()
    {
        Project ours = testing::madeUpProject();
        Project theirs = ours;
        const Uid point = ours.points.begin()->id;
        theirs.points.modify(point, [](Point& moved) { moved.at = {3, 5}; });
        const MergeReport report = merge(ours, theirs);
        QCOMPARE(report.conflicts.size(), 1U);
        QVERIFY(report.conflicts[0].find("5.00 m away") != std::string::npos);
        QVERIFY(ours.points.at(point).at == Metres(0, 1));
        merge(ours, theirs, Prefer::Theirs);
        QVERIFY(ours.points.at(point).at == Metres(3, 5));
    }

    void theirRulingsOnTransmittersComeAlong()
    {
        Project ours = testing::madeUpProject();
        Project theirs = ours;
        ruleOnTransmitter(theirs, "aa:bb", true);
        ruleOnTransmitter(theirs, "cc:dd", true);
        ruleOnTransmitter(ours, "cc:dd", false);
        QCOMPARE(merge(ours, theirs).conflicts.size(), 1U);
        QVERIFY(rulingOn(ours, "aa:bb") == true && isLeftOut(ours, "aa:bb") && !isLeftOut(ours, "cc:dd"));
        merge(ours, theirs, Prefer::Theirs);
        QVERIFY(rulingOn(ours, "cc:dd") == true && isLeftOut(ours, "cc:dd"));
    }

    void pointsLandOnTheSameLandmarksUnderAnotherScale()
    {
        Project ours = testing::madeUpProject();
        Project theirs = testing::madeUpProject(); // begun apart, so only the floors' names match
        theirs.plans.modify(theirs.floors.begin()->id,
                            [](Plan& plan) { plan.transform = {{0, 10}, {0.2, 0}, {0, -0.2}}; });
        const Uid point = recordOne(theirs, {8, 6}, "theirs");
        QCOMPARE(merge(ours, theirs).floors, 0U);
        VERIFY_NEAR(ours.points.at(point).at.x, 4, 1e-9);
        VERIFY_NEAR(ours.points.at(point).at.y, 3, 1e-9);
        QCOMPARE(ours.points.at(point).floor, ours.floors.begin()->id);
    }
};

WAYPOST_SUITE(MergeTest)
#include "merge_test.moc"
