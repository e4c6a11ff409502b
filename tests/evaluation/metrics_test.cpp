#include "core/base/random.h"
#include "core/evaluation/intervals.h"
#include "core/evaluation/metrics.h"
#include "tests/support/testing.h"

using namespace waypost;

namespace {

/// Each point's scans all err by the same amount, drawn from N(10, 1).
Scoring pointsThatErrAlike(int points, int scansEach, uint64_t seed)
{
    Random random(seed);
    Scoring scoring{{{.name = "0"}}};
    for (int point = 0; point < points; ++point) {
        const Outcome outcome{.group = static_cast<uint64_t>(point), .error = random.normal(10, 1)};
        scoring.outcomes.insert(scoring.outcomes.end(), scansEach, outcome);
    }
    return scoring;
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void matchHandCalculationWithFloorsMatchedByName()
    {
        ScanTable table{.floors = {{.name = "G"}, {.name = "2", .z = 8}}, .surveys = {{}}};
        for (int x = 0; x < 4; ++x) {
            table.append({Position{10.0 * x}}, {});
        }
        table.append({}, {});
        const std::vector<Floor> floors{{.name = "2", .z = 8}, {.name = "1", .z = 4}, {.name = "G"}};
        const std::vector<Fix> fixes{{FixStatus::Ok, {0, 1, 0, 2}, 2},
                                     {FixStatus::Ok, {10, 2, 0, 2}, 1},
                                     {FixStatus::Outside, {20, 3, 4, 1}, 3},
                                     {FixStatus::Ok, {30, 6, 8, 0}, 1},
                                     {}};
        const Scoring scoring = scoreFixes(fixes, floors, {}, table);
        const Metrics metrics = metricsOf(scoring); // the errors are 1, 2, 5 and 10
        QCOMPARE(metrics.scans, 4U);
        QCOMPARE(metrics.outside, 1U);
        QCOMPARE(metrics.mean, 4.5);
        QCOMPARE(metrics.median, 3.5);
        QCOMPARE(metrics.p75, 6.25); // numpy.percentile([1, 2, 5, 10], 75)
        QCOMPARE(metrics.rmse, std::sqrt(32.5));
        QCOMPARE(metrics.horizontalMean, 3.0);
        QCOMPARE(metrics.floorHit, 0.5);
        QCOMPARE(metrics.ipin, 22.5); // of 1, 2, 3 + 15 and 6 + 30
        QCOMPARE(*metrics.radiusHit, 0.5);
        QCOMPARE(shareWithin(scoring, 5), 0.75);
        QVERIFY(floorConfusion(scoring).front() == std::vector<size_t>({2, 1, 1, 0}));
    }

    void aScanWithNoFixIsChargedABlindGuess()
    {
        ScanTable table{.floors = {{.name = "0"}}, .surveys = {{}}};
        table.append({Position{0}}, {});
        table.append({Position{10}}, {});
        const Scoring scoring =
            scoreFixes(std::vector<Fix>{{}, {FixStatus::Ok, {10}}}, table.floors, {5, 0}, table);
        const Metrics metrics = metricsOf(scoring);
        QCOMPARE(metrics.withoutFix, 1U);
        QCOMPARE(metrics.mean, std::sqrt((0 + 100) / 2.0) / 2);
        QCOMPARE(metrics.floorHit, 0.5);
        QCOMPARE(shareWithin(scoring, 1000), 0.5);
    }

    void intervalsCountPointsNotScans()
    {
        const Scoring scoring = pointsThatErrAlike(400, 10, 1);
        const Interval mean = *meanInterval(scoring);
        VERIFY_NEAR(mean.high - mean.low, 2 * 1.96 / std::sqrt(400), 0.025);
        // The standard error of a normal sample's upper quartile is 1.36 σ / √n.
        const Interval p75 = *quantileInterval(scoring, 0.75);
        QVERIFY(p75.contains(metricsOf(scoring).p75));
        VERIFY_NEAR(p75.high - p75.low, 2 * 1.96 * 1.36 / std::sqrt(400), 0.1);
        QVERIFY(!meanInterval(pointsThatErrAlike(4, 100, 1)));
    }

    void aDifferenceIsJudgedScanByScan()
    {
        const Scoring first = pointsThatErrAlike(50, 3, 1);
        Scoring worse = first;
        for (Outcome& outcome : worse.outcomes) {
            outcome.error += 0.01;
        }
        VERIFY_NEAR(differenceInterval(worse, first)->low, 0.01, 1e-9);
        QVERIFY(differenceInterval(pointsThatErrAlike(50, 3, 2), first)->contains(0));
        QVERIFY(!differenceInterval(pointsThatErrAlike(49, 3, 1), first));
    }
};

WAYPOST_SUITE(MetricsTest)
#include "metrics_test.moc"
