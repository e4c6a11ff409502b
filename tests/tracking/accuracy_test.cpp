#include "tests/support/testing.h"
#include "tests/tracking/stroll.h"

namespace waypost::testing {

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void stepsHalveTheError()
    {
        Stroll stroll;
        stroll.lap(40);
        VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live), 0.55);
        VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Smooth), 0.35);
    }

    void northIsFoundWhenItIsUnknownOrWrong()
    {
        Stroll stroll;
        stroll.north = 130;
        stroll.lap(40);
        for (const Model& model : {oracleModel(std::nullopt), oracleModel(0)}) {
            VERIFY_BELOW(stroll.ratio(model, Tracking::Live), 0.8);
            VERIFY_BELOW(stroll.ratio(model, Tracking::Live, 30), 0.6);
            VERIFY_BELOW(stroll.ratio(model, Tracking::Smooth), 0.4);
        }
    }

    void withoutStepsItIsNoWorseAtAnySpeedOrScale()
    {
        for (const double scale : {0.002, 1.0}) {
            for (const double speed : {0.2, 1.4, 8.0}) {
                for (const double lasting : {0.0, 0.9}) {
                    Stroll stroll;
                    stroll.counted = false;
                    stroll.deviation = 2 * scale;
                    stroll.stride = speed / 2 * scale;
                    stroll.lasting = lasting;
                    stroll.lap(100 * speed * scale);
                    VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live), 1.01);
                    VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Smooth), 1.0);
                }
            }
        }
    }

    void standingAveragesTheNoise()
    {
        Stroll stroll;
        stroll.stand(100);
        VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live), 0.5);
    }

    void stepsDoNotSpoilFixesFinerThanThey()
    {
        for (const double deviation : {0.005, 0.3, 0.6}) {
            Stroll stroll;
            stroll.deviation = deviation;
            stroll.lap(20);
            VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live), 1.01);
            VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Smooth), 1.01);
        }
    }

    void aWalkerWhoDrivesOffIsFollowed()
    {
        Stroll stroll;
        stroll.walkTo({30, 0});
        const size_t walked = stroll.table.size();
        stroll.counted = false;
        stroll.stride = 2.5;
        stroll.walkTo({30, 200});
        VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live, walked + 2), 1.05);
        VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Smooth), 1.0);
    }

    void theRadiusHoldsWhetherErrorsLastOrNot()
    {
        for (const bool counted : {true, false}) {
            for (const double lasting : {0.0, 0.9}) {
                Stroll stroll;
                stroll.counted = counted;
                stroll.lasting = lasting;
                stroll.lap(120);
                // Lasting errors make a walk as good as some 20 independent scans, so its share varies more.
                const double tolerance = lasting > 0 ? 0.11 : 0.08;
                VERIFY_NEAR(stroll.score(oracleModel(), Tracking::Live).covered, 0.9, tolerance);
                VERIFY_NEAR(stroll.score(oracleModel(), Tracking::Smooth).covered, 0.9, tolerance);
            }
        }
    }

    void unrelatedScansAreNoWorse()
    {
        for (const double side : {4, 15, 200}) {
            Stroll stroll;
            Random random(3);
            for (int scan = 0; scan < 500; ++scan) {
                stroll.at = {random.uniform(0, side), random.uniform(0, side)};
                stroll.stand(1);
                stroll.table.scans.back().walk.reset();
            }
            VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Live), 1.01);
            VERIFY_BELOW(stroll.ratio(oracleModel(), Tracking::Smooth), 1.01);
        }
    }

    void unrelatedScansKeepTheirFloors()
    {
        Stroll stroll;
        Random random(3);
        for (int scan = 0; scan < 200; ++scan) {
            stroll.at = {random.uniform(0, 15), random.uniform(0, 15)};
            stroll.floor = random.below(2);
            stroll.stand(1);
            stroll.table.scans.back().walk.reset();
        }
        const std::vector<Fix> fixes = track(oracleModel(), stroll.table, Tracking::Live);
        for (size_t row = 0; row < fixes.size(); ++row) {
            QCOMPARE(fixes[row].position.floor, stroll.table.scans[row].position->floor);
        }
    }
};

WAYPOST_SUITE(AccuracyTest)

} // namespace waypost::testing

#include "accuracy_test.moc"
