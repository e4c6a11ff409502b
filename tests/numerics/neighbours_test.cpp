#include "core/base/random.h"
#include "core/numerics/graph.h"
#include "core/numerics/kernels.h"
#include "core/numerics/levels.h"
#include "core/numerics/neighbour_index.h"
#include "tests/support/testing.h"

using namespace waypost;

class NeighboursTest : public QObject {
    Q_OBJECT

    static Fingerprints rowsOf(const std::vector<std::vector<Reading>>& readings)
    {
        Fingerprints rows;
        for (const auto& row : readings) {
            rows.append(row);
        }
        return rows;
    }

    static Fingerprints randomRows(size_t count, uint32_t columns, double fill,
                                   const std::function<double()>& value, Random& random)
    {
        std::vector<std::vector<Reading>> rows(count);
        for (auto& row : rows) {
            for (uint32_t column = 0; column < columns; ++column) {
                if (random.chance(fill)) {
                    row.push_back({column, static_cast<float>(value())});
                }
            }
        }
        return rowsOf(rows);
    }

    static void compareWithBruteForce(const Fingerprints& rows, const Fingerprints& queries, Metric metric)
    {
        const NeighbourIndex index(rows, metric);
        for (size_t query = 0; query < queries.size(); ++query) {
            std::vector<Neighbour> all;
            for (uint32_t row = 0; row < rows.size(); ++row) {
                all.push_back({distanceBetween(queries[query], rows[row], metric), row});
            }
            std::ranges::sort(all);
            for (const size_t count : {size_t{1000}, size_t{7}, size_t{1}}) {
                all.resize(std::min(count, all.size()));
                QVERIFY(index.nearest(queries[query], count) == all);
            }
        }
    }

private slots:
    void distancesFollowTheirDefinitions()
    {
        const Fingerprints rows = rowsOf({{{0, 3}, {2, 1}}, {{1, 4}, {2, 1}}});
        QCOMPARE(distanceBetween(rows[0], rows[1], Metric::Euclidean), 5.F);
        QCOMPARE(distanceBetween(rows[0], rows[1], Metric::Manhattan), 7.F);
        QCOMPARE(distanceBetween(rows[0], rows[1], Metric::Sorensen), 7.F / 9);
    }

    void theIndexIsExact()
    {
        Random random(1);
        const auto any = [&] { return random.uniform(0.01, 1); };
        const auto tied = [&] { return 1.0 + static_cast<double>(random.below(2)); };
        const auto close = [&] { return random.uniform(1, 1.0001); }; // lost to rounding in |a|² + |b|² − 2ab
        for (const Metric metric : {Metric::Euclidean, Metric::Manhattan, Metric::Sorensen}) {
            compareWithBruteForce(randomRows(203, 30, 0.2, any, random), randomRows(20, 35, 0.2, any, random),
                                  metric);
            compareWithBruteForce(randomRows(203, 4, 0.4, tied, random), randomRows(20, 4, 0.4, tied, random),
                                  metric);
            compareWithBruteForce(randomRows(203, 16, 1, close, random), randomRows(20, 16, 1, close, random),
                                  metric);
            // So sparse that most stretches of rows share nothing with a query.
            compareWithBruteForce(randomRows(3000, 1000, 0.004, any, random),
                                  randomRows(10, 1000, 0.002, any, random), metric);
        }
        const auto signedValue = [&] { return random.uniform(-100, 100); };
        compareWithBruteForce(randomRows(203, 3, 1, signedValue, random),
                              randomRows(20, 3, 1, signedValue, random), Metric::Euclidean);
    }

    void theGraphJoinsRowsIfEitherIsNearTheOther()
    {
        // On a line at 1, 2 and 5: the squared lengths are 1 and 9, so δ² = 5.
        const std::vector<Edge> edges = neighbourGraph(rowsOf({{{0, 1}}, {{0, 2}}, {{0, 5}}}), 1, {});
        const auto near = static_cast<float>(std::exp(-0.1));
        const auto far = static_cast<float>(std::exp(-0.9));
        QVERIFY((edges == std::vector<Edge>{{0, 1, near}, {1, 2, far}}));
        QVERIFY(laplacianOf(edges, 3) == rowsOf({{{0, near}, {1, -near}},
                                                 {{0, -near}, {1, near + far}, {2, -far}},
                                                 {{1, -far}, {2, far}}}));
    }

    void levelsFollowTheirFormulas()
    {
        const Fingerprints survey = rowsOf({{{0, -89}, {1, -40}}}); // so P = 50
        const auto featureOf = [&](Representation representation) {
            return LevelScale(survey, SignalUnit::Dbm, representation)(std::array{Reading{0, -60}})[0].level;
        };
        VERIFY_NEAR(featureOf(Representation::Positive), 0.6, 1e-6);
        VERIFY_NEAR(featureOf(Representation::Exponential), std::expm1(30.0 / 24) / std::expm1(50.0 / 24),
                    1e-6);
        VERIFY_NEAR(featureOf(Representation::Powed), std::pow(0.6, std::numbers::e), 1e-6);

        const LevelScale unit(survey, SignalUnit::Dbm, Representation::Positive, true);
        const std::vector<Reading> features =
            unit(std::array{Reading{0, -60}, Reading{1, -50}, Reading{2, -95}});
        QCOMPARE(features.size(), 2U);
        VERIFY_NEAR(features[1].level, 0.8, 1e-6);

        const LevelScale light(rowsOf({{{0, 1e-6F}, {1, 1e-4F}}}), SignalUnit::Linear,
                               Representation::Positive);
        VERIFY_NEAR(light(std::array{Reading{0, 1e-5F}})[0].level, 11.0 / 21, 1e-6);
    }

    void theQuickExponentialIsAccurate()
    {
        std::vector<float> exponents;
        for (int step = -1000; step <= 1000; ++step) {
            exponents.push_back(0.04F * static_cast<float>(step));
        }
        std::vector<float> values = exponents;
        exponentiate(values);
        for (size_t i = 0; i < values.size(); ++i) {
            VERIFY_NEAR(values[i] / std::exp(double{exponents[i]}), 1, 3e-7);
        }
        std::array extremes{-1e30F, 0.F, 1e30F};
        centredSigmoid(extremes);
        QVERIFY((extremes == std::array{-0.5F, 0.F, 0.5F}));
    }
};

WAYPOST_SUITE(NeighboursTest)
#include "neighbours_test.moc"
