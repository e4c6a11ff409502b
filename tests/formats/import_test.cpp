#include "core/formats/importing.h"
#include "core/plans/floors.h"
#include "tests/formats/reading.h"

#include <QImage>

namespace waypost {
namespace {

constexpr auto twoScans = "x,y,a,b\n0,0,-40,-70\n8,0,-70,-40\n";

ImportReport importText(Project& project, const std::string& text, const ImportOptions& options = {})
{
    return importScans(project, Delivery(testing::sourceOfText(text)), options);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void theSameScansAreNotDoubled()
    {
        Project project;
        importText(project, twoScans);
        QCOMPARE(importText(project, "b,a,y,x\n-70,-40,0,0\n-40,-70,0,8\n").repeats, 2U);
        QCOMPARE(project.surveys.size(), 1U);
        const ImportReport grown =
            importText(project, twoScans + std::string("1,1,-50,\n2,1,-51,\n3,1,-52,\n"));
        QVERIFY(grown.repeats == 2 && grown.scans == 3);
        // One scan alike by chance, in a survey of its own.
        QCOMPARE(importText(project, "x,y,a,b\n0,0,-40,-70\n0,0,-41,-70\n0,0,-42,-70\n").scans, 3U);
    }

    void aSurveyWithNoFloorsFollowsTheProject()
    {
        Project project;
        setFloorHeight(project, addFloor(project, "Hall"), 12);
        importText(project, twoScans);
        QCOMPARE(testing::digestOf(Source{scanTable(project)}),
                 "0 0 12 FHall a=-40 b=-70 | 8 0 12 FHall a=-70 b=-40");
        QCOMPARE(importText(project, twoScans, {.floor = "Roof"}).scans, 2U);
        VERIFY_FAILS(importText(project, twoScans), "Hall, Roof: say which");
    }

    void anImportThatAddsNothingLeavesThePlanItsPoints()
    {
        Project project;
        importText(project, twoScans);
        const Uid floor = project.floors.begin()->id;
        project.plans.put({.id = floor});
        importText(project, twoScans);
        QVERIFY(project.plans.at(floor).carriesSurvey);
        importText(project, "x,y,a\n3,3,-50\n");
        QVERIFY(!project.plans.at(floor).carriesSurvey);
    }

    void aFailedImportChangesNothing()
    {
        const testing::Scratch scratch;
        const std::string project = scratch / "p.waypost";
        writeFile(scratch / "radio.csv", twoScans);
        writeFile(scratch / "light.csv", "x,y,a\n0,0,200\n1,0,300\n");
        const auto both = testing::runCli({"import", project, scratch / "radio.csv", scratch / "light.csv"});
        QVERIFY(both.exitCode != 0 && both.err.contains("cannot be mixed"));
        QVERIFY(!std::filesystem::exists(project));

        QVERIFY(testing::runCli({"import", project, scratch / "radio.csv"})
                    .out.contains("2 rows taken, 0 refused"));
        const std::string before = readFile(project);
        QVERIFY(
            testing::runCli({"import", project, scratch / "radio.csv", scratch / "light.csv", "--floor", "2"})
                .exitCode != 0);
        QVERIFY(testing::runCli({"export", project, "-o", project}).exitCode != 0);
        QVERIFY(readFile(project) == before);
    }

    void trainLeavesTestSurveysOutAndLocateKeepsTheOrder()
    {
        const testing::Scratch scratch;
        const std::string project = scratch / "p.waypost";
        const std::string model = scratch / "m.wpm";
        writeFile(scratch / "train.csv", twoScans);
        writeFile(scratch / "test.csv", "x,y,a,b\n100,100,-41,-71\n");
        writeFile(scratch / "ask.csv", "B,A,c\n-71,-41,\n,,-50\n-41,-71,\n");
        QCOMPARE(testing::runCli({"import", project, scratch / "train.csv", scratch / "test.csv"}).exitCode,
                 0);
        QCOMPARE(testing::runCli({"train", project, "--method", "knn", "--set", "k=1", "-o", model}).exitCode,
                 0);
        QCOMPARE(
            testing::runCli({"locate", model, scratch / "ask.csv", "-o", scratch / "fixes.csv"}).exitCode, 0);
        const QStringList lines = QString::fromStdString(readFile(scratch / "fixes.csv")).split('\n');
        QCOMPARE(lines[0], "scan,walk,time,x,y,z,floor,radius,status");
        QVERIFY(lines[1].startsWith("1,,,0.0000,0.0000,0.0000,0,") && lines[3].startsWith("3,,,8.0000,"));
        QCOMPARE(lines[2], "2,,,,,,,,no-signal");
    }

    void aPlanIsFittedToImportedPointsAndThenCarriesThem()
    {
        const testing::Scratch scratch;
        const std::string project = scratch / "p.waypost";
        writeFile(scratch / "a.csv", twoScans);
        QImage image(400, 200, QImage::Format_Mono);
        image.fill(1);
        image.save((scratch / "a.png").c_str());
        const auto positions = [&] { return testing::digestOf(readSource(project)); };
        QCOMPARE(
            testing::runCli({"import", project, scratch / "a.csv", "--plan", scratch / "a.png"}).exitCode, 0);
        const QString imported = positions();
        QVERIFY(testing::runCli({"plan", project, "--landmark", "0,200,0,0", "--landmark", "64,200,8,0"})
                    .out.contains("50.00 x 25.00 m"));
        QCOMPARE(positions(), imported);
        QVERIFY(testing::runCli({"plan", project, "--length", "0,0,64,0,16", "--check", "0,0,0,100,20"})
                    .out.contains("25.00 ± 1.31 m on the plan, which disagrees"));
        VERIFY_NEAR(readSource(project).table.scans[1].position->x, 16, 1e-9);
    }

    void tracesBringTheirPlan()
    {
        REQUIRE_PUBLIC_DATA();
        Project project;
        importScans(project, Delivery(readSource(testing::publicData("mall/B1/test.tar.xz"))));
        const Bounds plan = project.plans.at(project.floorNamed("B1")->id).bounds();
        QVERIFY(project.points.empty()); // the walks' marks place every scan
        for (const Scan& scan : scanTable(project).scans) {
            QVERIFY(!scan.position || plan.contains(scan.position->xy()));
        }
    }

    void noTwoFloorsShareAHeight()
    {
        Project project;
        importText(project, "x,y,floor,a\n0,0,2F,-40\n0,0,G,-50\n");
        importText(project, "x,y,floor,a\n0,0,1F,-60\n");
        importText(project, "x,y,floor,a\n0,0,Offices,-70\n");
        importText(project, "x,y,floor,a\n0,0,Roof,-80\n1,1,Offices,-75\n");
        for (int storey = 0; const char* name : {"G", "1F", "2F", "Offices", "Roof"}) {
            VERIFY_NEAR(project.floorNamed(name)->z, 3.7 * storey++, 1e-9);
        }
        QVERIFY(importText(project, "x,y,floor,a\n0,0,4,-85\n")
                    .notes.at(0)
                    .ends_with("Roof: check both in Plan"));
    }
};

WAYPOST_SUITE(ImportTest)

} // namespace waypost

#include "import_test.moc"
