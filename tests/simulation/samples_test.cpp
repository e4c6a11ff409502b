#include "core/plans/plan_file.h"
#include "core/scanners/simulated_scanner.h"
#include "core/simulation/samples.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

using namespace waypost;
using namespace waypost::testing;

class SamplesTest : public QObject {
    Q_OBJECT

    static LiveScan heardAt(const Project& project, const Stance& stance)
    {
        SimulatedScanner scanner(project);
        QSignalSpy scans(&scanner, &Scanner::scanned);
        scanner.standAt(stance);
        scanner.start();
        return scans.wait() ? scans[0][0].value<LiveScan>() : LiveScan{};
    }

private slots:
    void eachIsSimulatedRepeatableAndOnItsPlan()
    {
        for (const Sample& sample : allSamples()) {
            const Project project = makeSample(sample.name);
            const Plan& plan = *project.plans.begin();
            QVERIFY(project.isSimulated());
            QCOMPARE(*plan.file, sample.planSvg());
            QVERIFY(scanTable(project).fingerprints == scanTable(makeSample(sample.name)).fingerprints);
            for (const Point& point : project.points) {
                QVERIFY(plan.bounds().contains(point.at));
            }
        }
    }

    void theOfficesWallsAreDrawnAndItsPointsAreClearOfThem()
    {
        const Project project = makeSample("office");
        const Plan& plan = *project.plans.begin();
        const QImage picture = renderPlan(plan);
        const auto greyAt = [&](Metres at) {
            const Pixels pixel = plan.transform.toPixels(at);
            return qGray(picture.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y)));
        };
        int solidWalls = 0;
        for (const RadioWall& wall : sampleRadioSite("office").walls) {
            if (wall.loss > 2) { // glass is drawn hollow
                QVERIFY(greyAt(wall.from) < 150 && greyAt(wall.to) < 150);
                ++solidWalls;
            }
        }
        QVERIFY(solidWalls > 40);
        for (const Point& point : project.points) {
            QVERIFY(greyAt(point.at) > 190);
        }
    }

    void theScannerHearsTheSamplesOwnSite()
    {
        const Project project = makeSample("office");
        const LiveScan scan = heardAt(project, {{3.8, 20.2}});
        QVERIFY(scan.simulated && scan.heard.size() > 5);
        const Heard strongest = std::ranges::max(scan.heard, {}, &Heard::level);
        QCOMPARE(strongest.transmitter, sampleRadioSite("office").transmitters[0].id);
    }

    void theScannerHearsSomethingInAnEmptyProject()
    {
        const LiveScan scan = heardAt({}, {{500, -20}, 7.4});
        QVERIFY(scan.simulated && scan.heard.size() > 5);
    }

    void theCommandMakesAProjectAndNeverOverwritesOne()
    {
        const Scratch scratch;
        const Path path = scratch / "office.waypost";
        QCOMPARE(runCli({"sample", "office", "-o", path}).exitCode, 0);
        QCOMPARE(ProjectFile(path, ProjectFile::Access::Read).load().scans.size(),
                 makeSample("office").scans.size());
        const std::string before = readFile(path);
        QVERIFY(runCli({"sample", "office", "-o", path}).err.contains("already exists"));
        QVERIFY(readFile(path) == before);
        QVERIFY(runCli({"sample", "igloo", "-o", scratch / "b"}).err.contains("The samples are: office"));
    }
};

WAYPOST_SUITE(SamplesTest)
#include "samples_test.moc"
