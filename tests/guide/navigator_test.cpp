#include "core/guide/navigator.h"
#include "core/layout/venue_of.h"
#include "tests/guide/gallery.h"
#include "tests/support/testing.h"

using namespace waypost;

class NavigatorTest : public QObject {
    Q_OBJECT

    static Fix fixAt(double x, double y, uint32_t floor, double radius = 2)
    {
        return {FixStatus::Ok, {x, y, floor * testing::Gallery::storey, floor}, radius};
    }

    Navigator navigatorTo(Uid floor, Metres at, RouteOptions options = {}) const
    {
        return {m_router, {.floor = floor, .at = at}, options};
    }

    testing::Gallery m_gallery;
    Router m_router{venueOf(m_gallery.project)};

private slots:
    void whatIsLeftShrinksAsOneWalks()
    {
        Navigator navigator = navigatorTo(m_gallery.upper, {35, 10});
        const RouteProgress& progress = navigator.progress();
        navigator.update(0, Fix());
        QVERIFY(!progress.line && !progress.refusal);
        navigator.update(0, fixAt(5, 10, 1));
        const double seconds = progress.secondsLeft();
        VERIFY_NEAR(progress.metresLeft(), 30, 0.01);
        navigator.update(7000, fixAt(15, 11, 1));
        VERIFY_NEAR(progress.metresLeft(), 20, 0.01);
        VERIFY_NEAR(progress.secondsLeft(), seconds * 2 / 3, 0.01);
        navigator.update(8000, fixAt(14, 10, 1)); // noise
        VERIFY_NEAR(progress.metresLeft(), 20, 0.01);
        navigator.update(9000, fixAt(10, 10, 1)); // they have turned back
        VERIFY_NEAR(progress.metresLeft(), 25, 0.01);
        navigator.update(30'000, fixAt(34, 10, 1));
        QVERIFY(progress.hasArrived);
        QCOMPARE(progress.metresLeft(), 0.0);
    }

    void theNextTurnIsAtTheDoor()
    {
        Navigator navigator = navigatorTo(m_gallery.lower, {26, 4});
        const RouteProgress& progress = navigator.progress();
        navigator.update(0, fixAt(14, 4, 0));
        const auto next = [&] {
            return progress.line->route().directions[progress.nextDirection()].manoeuvre;
        };
        QCOMPARE(next(), Manoeuvre::Right);
        VERIFY_NEAR(progress.metresToNext(), std::hypot(6, 10), 1.5);
        navigator.update(12'000, fixAt(23, 10, 0));
        QCOMPARE(next(), Manoeuvre::Arrive);
    }

    void noiseDoesNotRerouteButStrayingDoes()
    {
        Navigator navigator = navigatorTo(m_gallery.upper, {38, 10});
        Random random(1);
        Timestamp time = 0;
        navigator.update(time, fixAt(5, 10, 1));
        for (int second = 0; second < 200; ++second) { // a radius of 4.3 m holds 90% of a 2 m deviation
            const uint32_t floor = second % 20 == 10 ? 0 : 1;
            navigator.update(time += 1000, fixAt(random.normal(15, 2), random.normal(10, 2), floor, 4.3));
        }
        QCOMPARE(navigator.progress().reroutes, 0);
        for (int second = 0; second < 20; ++second) {
            navigator.update(time += 1000, fixAt(15, 18, 1));
        }
        QCOMPARE(navigator.progress().reroutes, 1);
        VERIFY_NEAR(navigator.progress().metresLeft(), std::hypot(23, 8), 0.01);
    }

    void aGoalBehindAWallOrOverheadIsNotReached()
    {
        for (const Uid floor : {m_gallery.lower, m_gallery.upper}) {
            Navigator navigator = navigatorTo(floor, {20.7, 4});
            for (Timestamp time = 0; time < 20'000; time += 1000) {
                navigator.update(time, fixAt(19.4, 4, 0));
            }
            QVERIFY(navigator.progress().line && !navigator.progress().hasArrived);
        }
    }

    void aLinkStaysTheNextDirectionUntilOneIsOffIt()
    {
        Navigator navigator = navigatorTo(m_gallery.upper, {3, 5});
        const RouteProgress& progress = navigator.progress();
        const auto next = [&] {
            return progress.line->route().directions[progress.nextDirection()].manoeuvre;
        };
        navigator.update(0, fixAt(10, 17, 0));
        navigator.update(5000, fixAt(3, 17, 0));
        QCOMPARE(next(), Manoeuvre::Up);
        navigator.update(15'000, fixAt(3, 17, 1));
        QCOMPARE(next(), Manoeuvre::Arrive);
        QCOMPARE(progress.reroutes, 0);
    }

    void aRefusalEndsWhenAWayOpens()
    {
        Navigator navigator = navigatorTo(m_gallery.lower, {25, 15});
        navigator.update(0, fixAt(37, 3, 0));
        QVERIFY(navigator.progress().refusal->cutOff[0].isOpen(Metres{25, 15}));
        for (Timestamp time = 1000; time < 5000; time += 1000) {
            navigator.update(time, fixAt(28, 3, 0));
        }
        QVERIFY(navigator.progress().line && !navigator.progress().refusal);
    }
};

WAYPOST_SUITE(NavigatorTest)
#include "navigator_test.moc"
