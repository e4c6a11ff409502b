#include "core/base/random.h"
#include "core/routing/destinations.h"
#include "core/routing/route_json.h"
#include "core/routing/router.h"
#include "core/routing/zone_search.h"
#include "core/site/polygon.h"
#include "tests/routing/sites.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using namespace waypost::testing;

class RouterTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const RouteAnswer& answer)
    {
        QStringList lines;
        for (const Direction& direction : answer.route.value().directions) {
            lines << QString::fromStdString(direction.text);
        }
        return lines;
    }

    static double nearestPass(const Route& route, Metres spot)
    {
        double least = Bounds::far;
        for (size_t i = 1; i < route.path.size(); ++i) {
            least = std::min(
                least, (nearestOnSegment(route.path[i - 1].xy(), route.path[i].xy(), spot) - spot).length());
        }
        return least;
    }

    /// Three halls, with stairs near x = 5 and a lift at x = 35.
    static Venue tower()
    {
        Venue venue = storeys({hall({40, 10}), hall({40, 10}), hall({40, 10})});
        venue.floors[2].name = "Roof garden";
        venue.links = {{"", LinkKind::Stairs, {{5, 5, 0, 0}, {5, 5, 4, 1}, {5, 5, 8, 2}}},
                       {"", LinkKind::Lift, {{35, 5, 0, 0}, {35, 5, 4, 1}, {35, 5, 8, 2}}}};
        return venue;
    }

private slots:
    void goesStraightAtAnyAngleWhereItCan()
    {
        for (const Ground& ground : {hall({40, 30}), Ground()}) {
            const Route route = Router(storeys({ground})).route({3, 4}, {27, 11}).route.value();
            QCOMPARE(route.path.size(), 2);
            VERIFY_NEAR(route.metres, 25, 1e-9);
            VERIFY_NEAR(route.seconds, 25 / 1.3, 1e-9);
        }
        QCOMPARE(Router(storeys({hall({9, 9})})).route({3, 4}, {3, 4}).route->metres, 0);
    }

    void turnsAreToldWithLandmarksAndKeepOffTheCorner()
    {
        Venue venue = storeys({hall({44, 34}, {block({0, 4}, {40, 34})})});
        venue.zones = {{.name = "Bakery", .outline = box({30, 4}, {40, 12})},
                       {.name = "Toys", .outline = box({30, 26}, {40, 34})}};
        const RouteAnswer answer = Router(venue).routeToZone({2, 2}, 1);
        QCOMPARE(linesOf(answer),
                 QStringList({"Walk 39 m towards Bakery", "Turn left at Bakery and walk 26 m",
                              "Arrive at Toys, on your left"}));
        QVERIFY(nearestPass(*answer.route, {40, 4}) >= 0.45);
        VERIFY_NEAR(signedDistance(venue.zones[1].outline, answer.route->path.back().xy()), 0.7, 0.01);
        QCOMPARE(linesOf(Router(venue).route({31, 3}, {39, 3})).first(), "Walk 8 m"); // along the bakery
    }

    void aColumnIsNoTurn()
    {
        const Router router(storeys({hall({40, 10}, {block({19.5, 4.5}, {20.5, 5.5})})}));
        QCOMPARE(linesOf(router.route({2, 5}, {38, 5})),
                 QStringList({"Walk 36 m", "Arrive at your destination"}));
    }

    void passesANarrowDoorInItsMiddle()
    {
        const Router router(
            storeys({hall({60, 20}, {wall({30, 0}, {30, 9.5}), wall({30, 10.5}, {30, 20})})}));
        QVERIFY(nearestPass(router.route({2, 2}, {58, 2}).route.value(), {30, 10}) < 0.15);
    }

    void keepsOutOfOtherPeoplesBays()
    {
        for (const int bays : {12, 16}) { // sixteen leave no aisle at the row's end
            Venue venue = storeys({hall({40, 17})});
            for (int bay = 0; bay < bays; ++bay) {
                venue.zones.push_back({.name = std::to_string(bay + 1),
                                       .category = bay % 2 == 0 ? "Bay" : "bay",
                                       .outline = box({2.5 * bay, 6}, {2.5 * bay + 2.5, 11})});
            }
            const Router router(venue);
            const double round = 2 * std::hypot(28.5, 3) + 6;
            VERIFY_NEAR(router.route({2, 2.5}, {2, 14.5}).route.value().metres, bays == 12 ? round : 12, 2.5);
            const RouteAnswer home = router.routeToZone({2, 2.5}, 8);
            QCOMPARE(linesOf(home).back(), "Arrive at bay 9");
            QVERIFY(nearestPass(*home.route, {21.25, 8.5}) < 0.01 &&
                    nearestPass(*home.route, {18.75, 8}) > 2);
        }
    }

    void takesTheStairsUnlessAskedNotTo()
    {
        const Router router(tower());
        const RouteAnswer climbing = router.route({1, 5}, {8, 5, 8, 2});
        QCOMPARE(linesOf(climbing),
                 QStringList({"Walk 4 m", "Take the stairs up to Roof garden, then walk 3 m",
                              "Arrive at your destination"}));
        VERIFY_NEAR(climbing.route->metres, 4 + 8 + 3, 0.1);
        VERIFY_NEAR(climbing.route->seconds, 7 / 1.3 + 8 / 0.25, 0.2);

        const RouteAnswer riding = router.route({8, 5, 8, 2}, {1, 5, 4, 1}, {.stepFree = true});
        QCOMPARE(linesOf(riding)[1], "Take the lift down to floor 2, then walk 34 m");
        QVERIFY(riding.route->directions[1].manoeuvre == Manoeuvre::Down);
        VERIFY_NEAR(riding.route->metres, 27 + 4 + 34, 0.2);
    }

    void aLinkIsADestinationUnlessAZoneHasItsName()
    {
        Venue venue = tower();
        venue.links[1].name = "Service lift";
        venue.zones = {{.name = "Stairs", .outline = {{10, 5}}}};
        const Router router(venue);
        const Position from{20, 5, 4, 1};
        VERIFY_NEAR(routeToNamed(router, from, "lift").route.value().metres, 15, 1e-9);
        VERIFY_NEAR(routeToNamed(router, from, "service@1").route.value().metres, 15 + 4, 0.2);
        QVERIFY((routeToNamed(router, from, "stairs").route.value().path.back() == Position{10, 5}));
        QVERIFY((startNamed(router, "lift@2") == Position{35, 5, 4, 1}));
        VERIFY_FAILS(startNamed(router, "lift"), R"("Service lift@1", "Service lift@2")");
        VERIFY_FAILS(routeToNamed(router, from, "ramp"), "No zone or place matches");
    }

    void aStrokeTakesTheCellsWhoseCentresItCovers()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Metres from{random.uniform(-1, 5), random.uniform(-1, 5)};
            const Metres to{round % 3 == 0 ? from.x : random.uniform(-1, 5),
                            round % 4 == 0 ? from.y : random.uniform(-1, 5)};
            const double width = random.uniform(0.2, 3);
            Ground ground = groundOver({{}, {4, 4}});
            paint(ground, {.blocks = false, .width = width, .points = {from, to}});
            for (int index = 0; index < 40 * 40; ++index) {
                const Metres at = ground.centreOf({index % 40, index / 40});
                QCOMPARE(ground.isOpen(at), (nearestOnSegment(from, to, at) - at).length() <= width / 2);
            }
        }
    }

    void goesRoundByAnotherFloor()
    {
        Venue venue = tower();
        venue.grounds[0] = hall({40, 10}, {wall({20, 0}, {20, 10})});
        VERIFY_NEAR(Router(venue).route({5, 2}, {35, 2}).route.value().metres, 3 + 4 + 30 + 4 + 3, 0.2);
    }

    void saysWhyThereIsNoRoute()
    {
        Venue venue = tower();
        venue.links.pop_back();
        venue.links[0].landings.pop_back();
        venue.grounds[0] = hall({40, 10}, {wall({30, 0}, {30, 10})});
        venue.zones = {{.name = "Vault", .outline = box({30, 0}, {40, 10})}};
        const Router router(venue);

        const RouteAnswer sealed = router.routeToZone({2, 2}, 0);
        QCOMPARE(sealed.refusal, "There is no route: walls close off the way to Vault");
        QVERIFY(sealed.cutOff[0].isOpen(Metres{35, 5}) && !sealed.cutOff[0].isOpen(Metres{25, 5}));
        const QJsonObject json = QJsonDocument::fromJson(routeJson(venue, sealed).c_str()).object();
        QCOMPARE(json["cut_off"].toArray().size(), 1);
        VERIFY_NEAR(json["cut_off"][0]["square_metres"].toDouble(), 9.9 * 10, 1.1);

        const RouteAnswer upstairs = router.route({2, 2}, {2, 2, 4, 1}, {.stepFree = true});
        QVERIFY(upstairs.refusal.find("only stairs") != std::string::npos);
        QVERIFY(upstairs.cutOff[1] == venue.grounds[1]);
        QCOMPARE(router.route({2, 2}, {2, 2, 8, 2}).refusal,
                 "There is no route: Roof garden has no stairs, lift or ramp");
        QVERIFY(router.route({35, 2}, {2, 2, 4, 1}).refusal.find("can be reached on floor 1") !=
                std::string::npos);
        QVERIFY(router.route({2, 2}, {500, 2}).refusal.find("far from any") != std::string::npos);
        VERIFY_FAILS(router.route({2, 2}, {NAN, 2}), "not in the site");
        VERIFY_FAILS(router.route({2, 2, 0, 3}, {2, 2}), "not in the site");
    }

    void aFixInAWallTakesTheSideThatLeadsOn()
    {
        const Router router(storeys({hall({40, 10}, {block({19, 0}, {21, 10})})}));
        VERIFY_NEAR(router.route({19.6, 5}, {38, 5}).route.value().path.front().x, 21, 0.2);
        VERIFY_NEAR(router.route({19.6, 5}, {2, 5}).route.value().path.front().x, 19, 0.2);
    }

    void findsZonesAsPeopleTypeThem()
    {
        Venue venue = storeys({{}, {}});
        for (const auto& [name, category, floor] :
             std::vector<std::tuple<std::string, std::string, uint32_t>>{{"Café Noir", "food", 0},
                                                                         {"Toilets", "", 0},
                                                                         {"Toilets", "", 1},
                                                                         {"Toilets", "", 1},
                                                                         {"永辉超市", "food", 0},
                                                                         {"B-007", "bay", 1},
                                                                         {"B-070", "bay", 1},
                                                                         {"Аптека", "", 0},
                                                                         {"'; --", "", 0},
                                                                         {"Kids@2", "", 0}}) {
            venue.zones.push_back({.floor = floor, .name = name, .category = category, .outline = {{}}});
        }
        for (const auto& [text, zone] : std::vector<std::pair<std::string, size_t>>{{" CAFE ", 0},
                                                                                    {"noi", 0},
                                                                                    {"toilets@1", 1},
                                                                                    {"Toilets@2#2", 3},
                                                                                    {"超市", 4},
                                                                                    {"b7", 5},
                                                                                    {"bay b 70", 6},
                                                                                    {"апт", 7},
                                                                                    {"'; --", 8},
                                                                                    {"Kids@2", 9}}) {
            QCOMPARE(zoneNamed(venue, text), zone);
        }
        QCOMPARE(searchZones(venue, "Food"), (std::vector<size_t>{0, 4}));
        QCOMPARE(searchZones(venue, "").size(), venue.zones.size());
        VERIFY_FAILS(zoneNamed(venue, "toilet"), R"("Toilets@1", "Toilets@2#1", "Toilets@2#2")");
        VERIFY_FAILS(zoneNamed(venue, "zoo"), "No zone or place matches");
        VERIFY_FAILS(spotOn(venue, {}, ""), "floors are: 1, 2");
    }

    void aFloorsNameIsNoSearchWord()
    {
        Venue venue = tower();
        venue.links[1].name = "Lift 1";
        venue.zones = {{.name = "Room 2", .outline = {{10, 5}}},
                       {.name = "Čekárna Łódź", .outline = {{9, 5}}}};
        const Router router(venue);
        QCOMPARE(routeToNamed(router, {20, 5, 4, 1}, "Lift 1@1").route.value().path.back().floor, 0U);
        VERIFY_FAILS(startNamed(router, "Room@2"), "No zone or place matches");
        QVERIFY((startNamed(router, "cekarna LODZ") == Position{9, 5}));
    }
};

WAYPOST_SUITE(RouterTest)
#include "router_test.moc"
