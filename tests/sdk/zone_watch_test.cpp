#include "core/engine/zone_watch.h"
#include "core/site/polygon.h"
#include "tests/sdk/shop.h"
#include "tests/support/testing.h"

namespace waypost::testing {

class ZoneWatchTest : public QObject {
    Q_OBJECT

    /// A fix each second, along y = 2.
    std::vector<ZoneEvent> walk(const std::vector<double>& xs)
    {
        std::vector<ZoneEvent> events;
        for (const double x : xs) {
            m_time += 1000;
            std::ranges::copy(m_watch.update(m_venue, m_time, {FixStatus::Ok, {x, 2}, 3.0}),
                              std::back_inserter(events));
        }
        return events;
    }

    Venue m_venue;
    ZoneWatch m_watch;
    Timestamp m_time = 0;

private slots:
    void init()
    {
        m_venue = shopVenue();
        m_watch = {};
        m_time = 0;
    }

    void aStayRunsFromTheFirstFixInsideToTheFirstOutside()
    {
        const auto events = walk({9, 3, 3, 3, 3, 3, 12, 12, 12, 12});
        QCOMPARE(events.size(), 2U);
        QVERIFY(events[0].entered && !events[0].alert);
        QVERIFY(!events[1].entered && events[1].alert);
        QCOMPARE(events[1].since, 2000);
        QCOMPARE(events[1].time, 7000);
    }

    void noiseAtTheBorderEntersOnce()
    {
        Random random(1);
        std::vector<double> xs(600);
        std::ranges::generate(xs, [&] { return random.normal(5, 1); });
        QCOMPARE(walk(xs).size(), 1U);
    }

    void oneStrayFixIsNoEvent()
    {
        QVERIFY(walk({12, 12, 2, 12, 12, 12}).empty());
        QCOMPARE(walk({2, 2, 2, 2, 14, 2, 2, 2, 2}).size(), 1U);
    }

    void goingFromOneSafeZoneToAnotherIsNoAlert()
    {
        m_venue.zones.push_back(
            {.name = "Garden", .safe = true, .outline = {{5, 0}, {15, 0}, {15, 5}, {5, 5}}});
        const auto events = walk({2, 2, 2, 2, 12, 12, 12, 12});
        QCOMPARE(events.size(), 3U);
        QVERIFY(std::ranges::none_of(events, &ZoneEvent::alert));
    }

    void brushingAnotherSafeZoneOnTheWayOutStillAlerts()
    {
        m_venue.zones.push_back(
            {.name = "Garden", .safe = true, .outline = {{11, 0}, {15, 0}, {15, 5}, {11, 5}}});
        const auto events = walk({2, 2, 2, 2, 8, 10, 12, 16, 18, 20});
        QCOMPARE(events.size(), 2U);
        QVERIFY(events[1].alert);
        QCOMPARE(events[1].time, 5000);
    }

    void aStayOutlivesANewerVenue()
    {
        QCOMPARE(walk({2, 2, 2, 2}).size(), 1U);
        std::ranges::reverse(m_venue.zones);
        QVERIFY(walk({2, 2, 2, 2}).empty());
        const auto last = m_watch.finish();
        QCOMPARE(last.size(), 1U);
        QVERIFY(!last[0].entered && !last[0].alert);
    }

    void aFixThatIsOutsideTheSiteEntersNoZone()
    {
        const Metres inside = centroid(m_venue.zones.front().outline);
        for (Timestamp time = 0; time < 9000; time += 1000) {
            QVERIFY(m_watch.update(m_venue, time, {FixStatus::Outside, {inside.x, inside.y}}).empty());
        }
    }
};

WAYPOST_SUITE(ZoneWatchTest)

} // namespace waypost::testing

#include "zone_watch_test.moc"
