#include "core/tracking/tracker.h"
#include "tests/support/testing.h"
#include "tests/tracking/stroll.h"

#include <numeric>

namespace waypost::testing {
namespace {

/// Floor 0 is open between (-10, -10) and (110, 10) wherever `isOpen(Metres)` says so.
Model walledModel(auto isOpen)
{
    Venue venue = oracleModel().venue();
    Ground& ground = venue.grounds[0] = Ground({-10, -10}, 0.2, 600, 100);
    for (int row = 0; row < ground.rows(); ++row) {
        for (int column = 0; column < ground.columns(); ++column) {
            ground.setOpen({column, row}, isOpen(ground.centreOf({column, row})));
        }
    }
    return oracleModel().withVenue(venue);
}

/// How many scans from upstairs it takes for a walker who stood at `at` to be shown there.
int scansToGoUp(const Model& model, Metres at)
{
    Tracker tracker(model);
    Timestamp time = 0;
    while (time < 10'000) {
        tracker.observe(time += 1000, scanSaying(at, 0, 4));
    }
    int scans = 1;
    while (tracker.observe(time += 1000, scanSaying(at, 1, 4)).position.floor == 0 && scans < 100) {
        ++scans;
    }
    return scans;
}

} // namespace

class TrackerTest : public QObject {
    Q_OBJECT

private slots:
    void liveIsWhatATrackerGivesInAnyRowOrder()
    {
        Stroll stroll;
        stroll.lap(12);
        std::vector<uint32_t> backwards(stroll.table.size());
        std::iota(backwards.rbegin(), backwards.rend(), 0);
        const std::vector<Fix> fixes = track(oracleModel(), stroll.table.select(backwards), Tracking::Live);

        Tracker tracker(oracleModel());
        for (size_t row = 0; row < fixes.size(); ++row) {
            tracker.advance(stroll.table.walks[0].steps[2 * row]);
            tracker.advance(stroll.table.walks[0].steps[2 * row + 1]);
            tracker.adopt(oracleModel());
            QVERIFY(tracker.observe(*stroll.table.scans[row].time, stroll.table.fingerprints[row]) ==
                    fixes[backwards[row]]);
        }
    }

    void stepsMoveTheWalkerBetweenScans()
    {
        Tracker tracker(oracleModel().withGait({.north = 90, .stride = 0.5}));
        QVERIFY(!tracker.advance({0, 0, 1}).hasPosition());
        const Fix start = tracker.observe(0, scanSaying({500'000, 4'000'000}, 0, 3));
        QVERIFY(!tracker.observe(100, {}).hasPosition());
        Fix fix;
        for (int step = 1; step <= 20; ++step) {
            fix = tracker.advance({500 * step, 0, 1});
        }
        VERIFY_NEAR(fix.position.x, 500'010, 0.5);
        VERIFY_NEAR(fix.position.y, 4'000'000, 0.5);
        QVERIFY(fix.radius > start.radius);
    }

    void aCorridorHoldsTheWalker()
    {
        Stroll stroll;
        stroll.at = {0, 3}; // as the scans would have it
        stroll.deviation = 3;
        stroll.walkTo({100, 3});
        const Model walled = walledModel([](Metres at) { return std::abs(at.y) < 1; });
        const auto farthestAside = [&](const Model& model) {
            double farthest = 0;
            for (const Fix& fix : track(model, stroll.table, Tracking::Smooth)) {
                farthest = std::max(farthest, std::abs(fix.position.y));
            }
            return farthest;
        };
        QVERIFY(farthestAside(oracleModel()) > 1.5);
        VERIFY_BELOW(farthestAside(walled), 1);
    }

    void aSurveysCornersPlaceATurn()
    {
        Stroll stroll;
        stroll.deviation = 4;
        stroll.walkTo({15, 0});
        const size_t turn = stroll.table.size() - 1;
        stroll.walkTo({14, 15});
        const Metres free = track(oracleModel(), stroll.table, Tracking::Smooth)[turn].position.xy();
        const Metres corner = free + Metres{1.5, 1.5};
        const Model cornered = oracleModel().withGait({.north = 0, .corners = {{corner}}});
        VERIFY_BELOW((track(cornered, stroll.table, Tracking::Smooth)[turn].position.xy() - corner).length(),
                     1.5);
    }

    void aWallThatIsNotThereHoldsNobodyBack()
    {
        Stroll stroll;
        stroll.walkTo({40, 0});
        const size_t beyond = stroll.table.size();
        stroll.walkTo({70, 0});
        for (const double thickness : {0.4, 100.0}) {
            const Model walled = walledModel([&](Metres at) { return at.x < 30 || at.x > 30 + thickness; });
            VERIFY_BELOW(stroll.ratio(walled, Tracking::Live, beyond), 1);
        }
    }

    void aWrongLockIsGivenUp()
    {
        Stroll stroll;
        stroll.walkTo({20, 0});
        const size_t before = stroll.table.size();
        stroll.at = {20, 40};
        stroll.walkTo({50, 40});
        VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live, before + 2), 1);
    }

    void floorsChangeAtLinksUnlessTheSignalsInsist()
    {
        QCOMPARE(scansToGoUp(oracleModel(), {}), 2);
        Venue venue = oracleModel().venue();
        venue.links.push_back({"Ramp", LinkKind::Ramp, {{0, 0, 0, 0}, {30, 0, 4, 1}}});
        const Model linked = oracleModel().withVenue(venue);
        QCOMPARE(scansToGoUp(linked, {15, 2}), 1);
        VERIFY_NEAR(scansToGoUp(linked, {15, 40}), 5, 1);
    }

    void hindsightDatesAChangeOfFloorAndDropsAStrayOne()
    {
        Stroll stroll;
        for (const auto& [floor, seconds] : {std::pair(0, 10), {1, 1}, {0, 10}, {1, 10}}) {
            stroll.floor = floor;
            stroll.stand(seconds);
        }
        const std::vector<Fix> fixes = track(oracleModel(), stroll.table, Tracking::Smooth);
        for (size_t row = 0; row < fixes.size(); ++row) {
            QCOMPARE(fixes[row].position.floor, row < 21 ? 0U : 1U);
            QCOMPARE(fixes[row].position.z, row < 21 ? 0 : 4);
        }
    }

    void absurdInputLeavesItSound()
    {
        using Limits = std::numeric_limits<Timestamp>;
        const std::array<Timestamp, 6> times{Limits::min(), Limits::max(), 0, 0, 1, 5000};
        const std::array<float, 6> numbers{0, 0.7F, 100, -1, 1e30F, std::nanf("")};
        Tracker tracker(walledModel([](Metres at) { return at.y > 0; }));
        Random random(5);
        for (int event = 0; event < 600; ++event) {
            const Timestamp time = times[random.below(6)];
            const Metres at{std::pow(10, random.uniform(0, 7)), 0};
            const double radius = std::pow(10, random.uniform(-10, 10));
            const Fix fix = event % 3 == 0
                                ? tracker.observe(time, scanSaying(at, random.below(2), radius))
                                : tracker.advance({time, numbers[random.below(6)], numbers[random.below(3)]});
            QVERIFY(std::isfinite(fix.position.xy().length()) && std::isfinite(fix.radius.value()));
        }
        Fix fix;
        for (int scan = 0; scan < 10; ++scan) {
            fix = tracker.observe(0, scanSaying({3, 4}, 1, 2));
        }
        VERIFY_BELOW(distance(fix.position, {3, 4, 4, 1}), 2);
    }
};

WAYPOST_SUITE(TrackerTest)

} // namespace waypost::testing

#include "tracker_test.moc"
