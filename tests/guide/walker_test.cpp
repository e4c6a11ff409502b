#include "core/guide/simulated_walker.h"
#include "core/layout/venue_of.h"
#include "tests/guide/gallery.h"
#include "tests/support/testing.h"

using namespace waypost;

class WalkerTest : public QObject {
    Q_OBJECT

    SimulatedWalker walkerAt(const Position& at, uint64_t seed = 1) const
    {
        return {m_router, stageOf(m_gallery.project), at, 0, seed};
    }

    testing::Gallery m_gallery;
    Router m_router{venueOf(m_gallery.project)};

private slots:
    void noSteeringLeadsOutOfTheVault()
    {
        SimulatedWalker walker = walkerAt({36, 4});
        Random random(1);
        double walked = 0;
        for (int turn = 0; turn < 200; ++turn) {
            const Position before = walker.at();
            walker.steer(directionOf(random.uniform(0, 360)));
            walker.advance(4000);
            walked += distance(before, walker.at());
            QVERIFY((Bounds{{32, 0}, {40, 8}}.contains(walker.at().xy())));
        }
        QVERIFY(walked > 400);
    }

    void stepsAddUpToTheWayWalked()
    {
        constexpr int walkers = 40;
        Metres counted;
        for (int seed = 0; seed < walkers; ++seed) {
            SimulatedWalker walker = walkerAt({2, 2, 0, 1}, seed);
            walker.steer({4, 3});
            int scans = 0;
            for (const Sensed& sensed : walker.advance(9990)) {
                if (const Step* step = std::get_if<Step>(&sensed)) {
                    counted = counted + directionOf(step->heading) * (step->length / walkers);
                } else {
                    QVERIFY(std::get<LiveScan>(sensed).simulated);
                    ++scans;
                }
            }
            QCOMPARE(scans, 10);
            VERIFY_NEAR(walker.at().x, 2 + 0.8 * 14, 0.05);
        }
        VERIFY_NEAR(counted.x, 0.8 * 14, 0.8);
        VERIFY_NEAR(counted.y, 0.6 * 14, 0.8);
    }

    void aRouteIsWalkedToItsEndByWayOfALink()
    {
        SimulatedWalker walker = walkerAt({25, 3});
        QVERIFY(!walker.rideAtHand(true));
        const Position goal{30, 5, 4, 1};
        walker.follow(m_router.route(walker.at(), goal).route->path);
        for (int tick = 0; tick < 1000 && !walker.isIdle(); ++tick) {
            const uint32_t floor = walker.at().floor;
            walker.advance(100);
            QVERIFY(walker.at().floor == floor || horizontalDistance(walker.at(), {37, 17}) < 0.5);
        }
        VERIFY_NEAR(distance(walker.at(), goal), 0, 0.01);
        QVERIFY((walkerAt({35, 16}).rideAtHand(true)->to == Position{37, 17, 4, 1}));
        QVERIFY(!walkerAt({35, 16}).rideAtHand(false));
    }
};

WAYPOST_SUITE(WalkerTest)
#include "walker_test.moc"
