#include "core/formats/importing.h"
#include "core/layout/layout_file.h"
#include "core/layout/plan_layout.h"
#include "core/layout/venue_of.h"
#include "core/plans/floors.h"
#include "core/plans/placement.h"
#include "core/plans/plan_file.h"
#include "core/routing/router.h"
#include "core/routing/zone_search.h"
#include "core/site/polygon.h"
#include "core/storage/project_file.h"
#include "tests/routing/sites.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using namespace waypost::testing;

/// GeoJSON plans, the layout file, and the commands.
class LayoutFilesTest : public QObject {
    Q_OBJECT

    /// On the equator, where a degree is 111,319.5 m of longitude and 110,574.3 m of latitude.
    static QJsonObject mapFeature(const QJsonObject& properties,
                                  const std::vector<std::vector<Metres>>& rings)
    {
        QJsonArray coordinates;
        for (const std::vector<Metres>& ring : rings) {
            QJsonArray line;
            for (const Metres at : ring) {
                line.append(QJsonArray{at.x / 111'319.5, at.y / 110'574.3});
            }
            coordinates.append(line);
        }
        const bool isPoint = rings[0].size() == 1;
        return {{"properties", properties},
                {"geometry", QJsonObject{{"type", isPoint ? "Point" : "Polygon"},
                                         {"coordinates", isPoint ? coordinates.at(0)[0] : coordinates}}}};
    }

    static std::string smallMap()
    {
        const QJsonArray features{
            mapFeature({{"name", "Books"}, {"category", "shop"}}, {box({0, 10}, {10, 20})}),
            mapFeature({{"name", "Clinic"}, {"indoor", "room"}}, {box({30, 10}, {40, 20})}),
            mapFeature({{"door", "hinged"}}, {{{32, 10}}}),
            mapFeature({{"name", "Desk"}}, {{{20, 3}}}),
            mapFeature({{"ref", 17}, {"amenity", "parking_space"}}, {box({0, 0}, {2.5, 5})}),
            mapFeature({{"name", "Level 1"}}, {box({0, 0}, {40, 20}), box({18, 8}, {22, 12})})};
        return QJsonDocument(QJsonObject{{"features", features}}).toJson().toStdString();
    }

    static Project stored(const Path& path) { return ProjectFile(path, ProjectFile::Access::Read).load(); }

private slots:
    void aMapGivesZonesAndWalkableSpace()
    {
        Project project; // as the first release left it, with the plan and no zones
        const Uid floor = addFloor(project);
        setPlan(project, floor, planFromBytes("map.geojson", smallMap()));
        QCOMPARE(takeZones(project, floor).zones, 4);
        QCOMPARE(takeZones(project, floor).zones, 0);

        const Router router(venueOf(project));
        const Venue& venue = router.venue();
        QVERIFY(!venue.grounds[0].isOpen(Metres{5, 15}));  // a shop with no door
        QVERIFY(!venue.grounds[0].isOpen(Metres{20, 10})); // a hole in the floor
        QVERIFY(venue.grounds[0].isOpen(Metres{1, 2}));
        QCOMPARE(venue.zones[zoneNamed(venue, "17")].category, std::string(bayCategory));
        const Route route = router.routeToZone({38, 5}, zoneNamed(venue, "clinic")).route.value();
        VERIFY_NEAR(route.metres, std::hypot(6, 5) + std::hypot(3, 5), 0.7); // by its door
    }

    void zonesMoveWithTheirPlan()
    {
        Project project;
        const Uid floor = addFloor(project);
        setPlan(project, floor, planFromBytes("map.geojson", smallMap()));
        takeZones(project, floor);
        Plan moved = project.plans.at(floor);
        moved.transform.origin.x += 100;
        moved.carriesSurvey = false;
        movePlan(project, moved);
        QCOMPARE(takeZones(project, floor).zones, 0);
    }

    void theRealMallFitsItsWalks()
    {
        REQUIRE_PUBLIC_DATA();
        for (const auto& [name, from, to] : {std::tuple("B1", "kendeji", "ROSEN"), {"F1", "UNIQLO", "KOI"}}) {
            Project project;
            importScans(project, Delivery(readSource(publicData("mall") / name / "test.tar.xz")));
            const Router router(venueOf(project));
            const Venue& venue = router.venue();
            double marks = 0;
            double onOpenGround = 0;
            for (const Walk& walk : project.walks) {
                for (const Mark& mark : walk.marks) {
                    ++marks;
                    onOpenGround += venue.grounds[0].isOpen(mark.at) ? 1 : 0;
                }
            }
            qInfo("%s: %.0f of %.0f waypoints are on walkable ground", name, onOpenGround, marks);
            QVERIFY(onOpenGround > 0.9 * marks);
            QVERIFY(
                router.routeToZone(router.positionAt(zoneNamed(venue, from)), zoneNamed(venue, to)).route);
        }
    }

    void whatIsExportedImportsUnchanged()
    {
        Project project;
        const Uid low = addFloor(project, "=1+1");
        const Uid high = addFloor(project, "2");
        for (const std::string name : {"<b>x</b>", "=1+1", "'; --", " 超市\n\"\\", "", ""}) {
            project.zones.put({Uid::None, low, name, name, name, true, box({0.1, 1.0 / 3}, {5e6, 7})});
            project.zones.put({.floor = high, .name = name, .outline = {{-1e-7, 2}}});
            project.links.put(
                {.name = name, .kind = LinkKind::Ramp, .landings = {{high, {1, 2}}, {low, {3, 4}}}});
        }
        project.strokes.put({.floor = low, .blocks = false, .filled = true, .points = box({}, {9, 9})});
        project.strokes.put({.floor = low, .width = 0.3, .points = {{0, 0}, {1, 0}, {1, 1}, {0, 0}}});
        project.strokes.put({.floor = high, .blocks = false, .width = 1, .points = {{2, 2}}});

        const std::string file = layoutGeoJson(project);
        Project copy;
        QCOMPARE(importLayout(copy, "a", file, Uid::None).words(), "12 zones, 6 links, 3 walls");
        QCOMPARE(layoutGeoJson(copy), file);
        QCOMPARE(copy.zones.begin()->message, "<b>x</b>");
        QVERIFY(copy.zones.begin()->outline == project.zones.begin()->outline);
        copy.zones.modify(copy.zones.begin()->id, [](Zone& zone) { zone.message = "stale"; });
        QCOMPARE(importLayout(copy, "a", file, Uid::None).words(), "nothing");
        QCOMPARE(layoutGeoJson(copy), file);
    }

    void holesStayHoles()
    {
        // Two holes in a row, of which one is wound the wrong way, and an island in the first.
        const std::string rings = R"([[[[0,0],[30,0],[30,10],[0,10],[0,0]], [[2,2],[12,2],[12,8],[2,8],[2,2]],
                                       [[20,1],[20,9],[26,9],[26,1],[20,1]]], [[[4,4],[6,4],[6,6],[4,6],[4,4]]]])";
        Project project;
        const Uid floor = addFloor(project);
        for (const std::string kind : {"zone", "wall"}) {
            constexpr auto feature =
                R"({{"geometry":{{"type":"MultiPolygon","coordinates":{}}},"properties":{{"waypost":"{}"}}}})";
            importLayout(project, "a", fmt::format(feature, rings, kind), floor);
        }
        const Venue venue = venueOf(project);
        QCOMPARE(venue.zones.size(), 2);
        for (const auto& [at, isIn] : {std::pair(Metres{1, 1}, true),
                                       {{16, 5}, true},
                                       {{28, 5}, true},
                                       {{5, 5}, true},
                                       {{9, 5}, false},
                                       {{23, 2}, false},
                                       {{23, 8}, false}}) {
            QCOMPARE(std::ranges::count_if(venue.zones,
                                           [spot = at](const Venue::Zone& zone) {
                                               return signedDistance(zone.outline, spot) <= 0;
                                           }),
                     isIn ? 1 : 0);
            QCOMPARE(venue.grounds[0].isOpen(at), !isIn);
        }
        QVERIFY(venue.grounds[0].isClear({23, 1.5}, {23, 8.5})); // no slit crosses a hole
        VERIFY_NEAR(centroid(venue.zones[0].outline).x, (300 * 15 - 60 * 7 - 48 * 23) / 192.0, 1e-9);
        QCOMPARE(importLayout(project, "a", layoutGeoJson(project), floor).words(), "nothing");

        const QJsonObject ring = mapFeature({{"name", "Ring"}}, {box({}, {40, 20}), box({10, 5}, {30, 15})});
        const QJsonObject site = mapFeature({{"category", "floor"}}, {box({}, {40, 20})});
        const Plan plan = planFromBytes(
            "a.geojson",
            QJsonDocument(QJsonObject{{"features", QJsonArray{ring, site}}}).toJson().toStdString());
        VERIFY_NEAR(signedDistance(layoutOf(plan).zones.at(0).outline, plan.bounds().centre()), 5, 0.1);
    }

    void aLayoutFileIsReadAsAGisSavesIt()
    {
        Project project;
        addFloor(project, "Ground");
        importLayout(project, "a", R"({"properties":{"NAME":"Tap","FLOOR":"ground ","Safe":"No"},
                                       "geometry":{"type":"MultiPoint","coordinates":[[0,0],[9,0],[9,9]]}})",
                     Uid::None);
        QCOMPARE(project.floors.size(), 1);
        QCOMPARE(project.zones.size(), 3);
        for (const Zone& zone : project.zones) {
            QVERIFY(zone.name == "Tap" && !zone.safe && zone.outline.size() == 1);
        }
    }

    void aBadLayoutFileIsRefusedByItsCause()
    {
        const auto importOf = [](const std::string& properties, const std::string& coordinates) {
            Project project;
            importLayout(
                project, "a.json",
                fmt::format(R"({{"properties":{{{}}},"geometry":{{"type":"LineString","coordinates":{}}}}})",
                            properties, coordinates),
                Uid::None);
        };
        VERIFY_FAILS(importOf("", "[[0,0],[5,5]]"), "a.json, feature 1: it names no floor");
        VERIFY_FAILS(importOf(R"("floor":1)", R"([[0,0],[5,"x"]])"), "not a number");
        VERIFY_FAILS(importOf(R"("floor":1,"width":-1)", "[[0,0],[5,5]]"), "width is -1");
        VERIFY_FAILS(importOf(R"("waypost":"link","floors":[1])", "[[0,0],[5,5]]"), "2 points but 1");
        VERIFY_FAILS(importOf(R"("floor":1)", "[[120,30],[120.001,30]]"), "longitude and latitude");
        VERIFY_FAILS(importOf("", "[[0,0"), "not JSON");
    }

    void theCommandsBuildASiteAndRouteThroughItsModel()
    {
        const Scratch scratch;
        const std::string site = scratch / "site.waypost";
        const auto run = [](const std::vector<std::string>& arguments) {
            const CliResult result = runCli(arguments);
            return result.exitCode == 0 ? result.out : "failed: " + result.err;
        };
        writeFile(scratch / "map.geojson", smallMap());
        writeFile(scratch / "scans.csv",
                  "x,y,floor,a,b\n5,5,1,-40,-80\n35,5,1,-80,-40\n5,5,2,-60,-90\n35,5,2,-90,-60\n");
        run({"import", site, scratch / "scans.csv"});
        run({"import", site, "--plan", scratch / "map.geojson", "--floor", "1"});
        QCOMPARE(run({"layout", site, "--zone", "<b>x</b>", "--at", "25,5@2", "--category", "=1+1"}), "");
        QVERIFY(run({"route", site, "--from", "desk", "--to", "<b>x</b>"}).contains("floor 2 has no stairs"));
        QCOMPARE(run({"layout", site, "--link", "Lift", "--at", "25,3@1", "--at", "25,3@2"}), "");
        QVERIFY(run({"layout", site}).contains("z5    <b>x</b> (=1+1), at (25.00, 5.00)"));

        run({"train", site, "--method", "knn", "-o", scratch / "site.wpm"});
        const QString json =
            run({"route", scratch / "site.wpm", "--from", "desk", "--to", "<b>x</b>", "--json"});
        QCOMPARE(json, run({"route", site, "--from", "desk", "--to", "<b>x</b>", "--json"}));
        const QJsonDocument route = QJsonDocument::fromJson(json.toUtf8());
        VERIFY_NEAR(route["metres"].toDouble(), 5 + defaultStoreyHeight + 2, 0.15);
        QCOMPARE(route["directions"][1]["manoeuvre"], "up");

        QVERIFY(run({"layout", site, "--remove", "l1", "--remove", "Book"}).contains("nothing called"));
        QCOMPARE(stored(site).links.size(), 1);
        QCOMPARE(run({"layout", site, "--remove", "z1", "--remove", "z2", "--remove", "l1"}), "");
        QVERIFY(stored(site).zones.size() == 3 && stored(site).links.empty());
    }
};

WAYPOST_SUITE(LayoutFilesTest)
#include "geojson_test.moc"
