#include "core/base/random.h"
#include "core/site/layout_edits.h"
#include "core/site/merge.h"
#include "core/site/polygon.h"
#include "core/site/venue.h"
#include "tests/support/testing.h"

using namespace waypost;

class SiteLayoutTest : public QObject {
    Q_OBJECT

    /// Two floors, each with a wall and a visited zone, and stairs between them.
    static Project furnished()
    {
        Project project;
        Link stairs{.name = "Stairs"};
        for (const double z : {0, 4}) {
            const Uid floor = project.floors.put({.name = z == 0 ? "low" : "high", .z = z});
            project.strokes.put({.floor = floor, .width = 0.2, .points = {{1, 1}, {5, 1}}});
            project.visits.put(
                {.zone = project.zones.put({.floor = floor, .name = "Shop", .outline = {{2, 3}}})});
            stairs.landings.push_back({floor, {7, 7}});
        }
        project.links.put(stairs);
        return project;
    }

private slots:
    void cellsCountFromTheOuterCorner()
    {
        Ground ground({-1, 10}, 0.5, 70, 3);
        ground.setOpen({69, 2}, true);
        QVERIFY(ground.isValid() && ground.isKnown() && !Ground().isKnown());
        QVERIFY(ground.centreOf({69, 2}) == (Metres{33.75, 11.25}));
        QVERIFY(ground.isOpen(Metres{33.99, 11.01}));
        for (const Metres closed : {Metres{34.01, 11.2}, {33.4, 11.2}, {1e300, 11.2}, {NAN, NAN}}) {
            QVERIFY(!ground.isOpen(closed));
        }
        QVERIFY(!Ground({}, 0, 1, 1).isValid());
    }

    void aLineIsClearUnlessItMeetsAClosedSquare()
    {
        Ground ground({}, 1, 9, 9);
        for (int cell = 0; cell < 81; ++cell) {
            ground.setOpen({cell % 9, cell / 9}, cell != 40);
        }
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const Metres from{random.uniform(0, 9), random.uniform(0, 9)};
            const Metres to{random.uniform(0, 9), random.uniform(0, 9)};
            // They are apart if x, y or the line's normal separates them.
            const Metres half = (to - from) * 0.5;
            const Metres offset = from + half - Metres{4.5, 4.5};
            const bool apart = std::abs(offset.x) > 0.5 + std::abs(half.x) ||
                               std::abs(offset.y) > 0.5 + std::abs(half.y) ||
                               std::abs(half.cross(offset)) > 0.5 * (std::abs(half.x) + std::abs(half.y));
            QCOMPARE(ground.isClear(from, to), apart);
        }
        ground.setOpen({5, 5}, false);
        QVERIFY(!ground.isClear({4.5, 5.5}, {5.5, 4.5})); // between two that touch at a corner
    }

    void polygonsMayBeConcaveAndTurnEitherWay()
    {
        std::vector<Metres> ell{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};
        for (int turn = 0; turn < 2; ++turn) {
            VERIFY_NEAR(signedDistance(ell, {0.25, 1}), -0.25, 1e-12);
            VERIFY_NEAR(signedDistance(ell, {3, 2}), 1, 1e-12);
            VERIFY_NEAR(signedDistance(ell, {-3, -4}), 5, 1e-12);
            VERIFY_NEAR((centroid(ell) - Metres{1.5, 1}).length(), 0, 1e-12); // (4·(2, ½) + 2·(½, 2)) / 6
            std::ranges::reverse(ell);
        }
        const std::vector<Metres> place{{5e6, 1}};
        QVERIFY(centroid(place) == place[0]);
        VERIFY_NEAR(signedDistance(place, {5e6, 3}), 2, 1e-9);
    }

    void aVenueIsRenumberedByFloorName()
    {
        const Venue venue{.floors = {{.name = "a"}, {.name = "b", .z = 3}},
                          .grounds = {Ground({}, 1, 2, 2), {}},
                          .zones = {{.floor = 0, .outline = {{}}}},
                          .links = {{.landings = {{0, 0, 0, 0}, {0, 0, 3, 1}}}}};
        Venue next = venue.startingWith(std::vector<Floor>{{.name = "c"}, {.name = "b"}});
        QVERIFY(next.isValid() && next.floors[2].name == "a" && next.floors[1].z == 3);
        QVERIFY(next.grounds[2].isKnown() && !next.grounds[0].isKnown());
        QVERIFY(next.zones[0].floor == 2 && next.links[0].landings[0].floor == 2);
        next.zones[0].floor = 3;
        QVERIFY(!next.isValid());
    }

    void editsKeepToTheirFloor()
    {
        Project project = furnished();
        const Uid low = project.floorNamed("low")->id;
        moveLayout(project, low, [](Metres at) { return Metres{-2 * at.y, 2 * at.x}; });
        VERIFY_NEAR(project.strokes.begin()->width, 0.4, 1e-12);
        QVERIFY(project.zones.begin()->outline[0] == (Metres{-6, 4}));
        QVERIFY(project.links.begin()->landings[0].at == (Metres{-14, 14}));
        QVERIFY(project.links.begin()->landings[1].at == (Metres{7, 7}));

        eraseLayout(project, low);
        QVERIFY(project.strokes.size() == 1 && project.zones.size() == 1 && project.visits.size() == 1);
        QCOMPARE(project.links.begin()->landings.size(), 1);
        eraseZone(project, project.zones.begin()->id);
        QVERIFY(project.visits.empty());
        eraseLayout(project, project.floorNamed("high")->id);
        QVERIFY(project.links.empty());
    }

    void mergingMatchesFloorsByNameAndReportsChanges()
    {
        Project ours;
        const Uid high = ours.floors.put({.name = "high", .z = 4});
        Project theirs = furnished();
        const MergeReport first = merge(ours, theirs);
        QVERIFY(first.strokes == 2 && first.zones == 2 && first.links == 1 && ours.visits.size() == 2);
        QVERIFY(ours.links.begin()->landings[1].floor == high);
        QCOMPARE(merge(ours, theirs).additions(), "nothing");

        theirs.zones.modify(theirs.zones.begin()->id, [](Zone& zone) { zone.message = "Sale"; });
        theirs.strokes.modify(theirs.strokes.begin()->id, [](Stroke& stroke) { stroke.points[0].x = 0; });
        theirs.links.modify(theirs.links.begin()->id, [](Link& link) { link.kind = LinkKind::Lift; });
        QCOMPARE(merge(ours, theirs).conflicts.size(), 3);
        QCOMPARE(ours.zones.begin()->message, "");
        merge(ours, theirs, Prefer::Theirs);
        QVERIFY(ours.zones.begin()->message == "Sale" && ours.strokes.begin()->points[0].x == 0);
        QVERIFY(ours.links.begin()->kind == LinkKind::Lift);
    }
};

WAYPOST_SUITE(SiteLayoutTest)
#include "layout_test.moc"
