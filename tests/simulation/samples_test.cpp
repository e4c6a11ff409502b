#include "core/layout/venue_of.h"
#include "core/plans/plan_file.h"
#include "core/routing/router.h"
#include "core/scanners/simulated_scanner.h"
#include "core/simulation/samples.h"
#include "core/simulation/site_drawing.h"
#include "core/site/polygon.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

#include <set>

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

    void aDrawingsShapesAreReadWhereTheyArePainted()
    {
        const SiteDrawing drawing = readSiteDrawing(
            "<svg width='100' height='100' viewBox='0 0 100 100' data-units-per-metre='10' data-origin='0 "
            "100'>"
            "<defs><g id='row'><rect width='20' height='10' data-zone='7'/></g></defs>"
            "<use xlink:href='#row' x='10' transform='translate(50 20) rotate(90)' data-zone='B' "
            "data-category='bay'/>"
            "<g data-loss='4' stroke-width='3'><polyline points='0,0 10,0 10,10' transform='scale(2)'/></g>"
            "</svg>");
        QCOMPARE(drawing.zones.size(), 1U);
        QVERIFY(drawing.zones[0].name == "B7" && drawing.zones[0].category == bayCategory);
        VERIFY_NEAR((centroid(drawing.zones[0].outline) - Metres{4.5, 6}).length(), 0, 1e-9);
        QCOMPARE(drawing.walls.size(), 2U);
        VERIFY_NEAR((drawing.walls[1].to - Metres{2, 8}).length(), 0, 1e-9);
        VERIFY_NEAR(drawing.strokes.at(0).width, 0.6, 1e-9);
    }

    void everyZoneHasItsOwnNameAndCanBeEnteredWithoutSteps()
    {
        for (const auto& [name, bays] :
             {std::pair("mall", 0), {"car-park", 1008}, {"expo", 0}, {"office", 0}, {"tunnel", 0}}) {
            const Router router(venueOf(makeSample(name)));
            const Venue& venue = router.venue();
            QCOMPARE(std::ranges::count(venue.zones, bayCategory, &Venue::Zone::category), bays);
            std::set<std::string> names;
            for (size_t index = 0; index < venue.zones.size(); ++index) {
                const Venue::Zone& zone = venue.zones[index];
                QVERIFY2(names.insert(zone.name).second, zone.name.c_str());
                if (zone.category != bayCategory || index % 20 == 0) {
                    const auto route =
                        router.routeToZone(router.positionAt(0), index, {.stepFree = true}).route;
                    QVERIFY2(route && signedDistance(zone.outline, route->path.back().xy()) <
                                          (zone.isArea() ? 0 : 1),
                             zone.name.c_str());
                }
            }
            for (const Venue::Link& link : venue.links) {
                QCOMPARE(link.landings.size(), venue.floors.size());
                for (const Position& landing : link.landings) {
                    QVERIFY2(venue.grounds[landing.floor].isOpen(landing.xy()), link.name.c_str());
                }
            }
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
        QVERIFY(runCli({"sample", "igloo", "-o", scratch / "b"}).err.contains("The samples are: mall"));
    }
};

WAYPOST_SUITE(SamplesTest)
#include "samples_test.moc"
