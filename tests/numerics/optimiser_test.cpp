#include "core/numerics/optimiser.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace waypost;

class OptimiserTest : public QObject {
    Q_OBJECT

    using Spot = std::span<const double>;

    static Optimiser optimiser()
    {
        QFETCH_GLOBAL(int, index);
        return static_cast<Optimiser>(index);
    }

    // The boxes are lopsided, so that no minimum is at the centre.
    static Search boxOf(size_t dimensions, double low, double high)
    {
        return {std::vector(dimensions, low), std::vector(dimensions, high)};
    }

    static double sumOver(Spot at, double (*term)(double))
    {
        double sum = 0;
        for (const double x : at) {
            sum += term(x);
        }
        return sum;
    }

    static double sphere(Spot at)
    {
        return sumOver(at, [](double x) { return x * x; });
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(optimiserNames); ++index) {
            QTest::newRow(std::string(optimiserNames[index]).c_str()) << index;
        }
    }

    void findsTheMinimumOfTheSphere()
    {
        VERIFY_NEAR(minimise(optimiser(), sphere, boxOf(5, -4, 6)).value, 0, 1e-3);
        Search wide = boxOf(30, -4, 6); // a random spot has about 280
        wide.rounds = 150;
        VERIFY_NEAR(minimise(optimiser(), sphere, wide).value, 0, 0.1);
    }

    void findsTheMinimumOfBoothsFunction()
    {
        const auto booth = [](Spot at) {
            return std::pow(at[0] + 2 * at[1] - 7, 2) + std::pow(2 * at[0] + at[1] - 5, 2);
        };
        const Minimum best = minimise(optimiser(), booth, boxOf(2, -10, 10));
        VERIFY_NEAR(best.at[0], 1, 0.05);
        VERIFY_NEAR(best.at[1], 3, 0.05);
    }

    void findsTheDeepestOfAckleysValleys()
    {
        const auto ackley = [](Spot at) {
            const double ripples = sumOver(at, [](double x) { return std::cos(2 * std::numbers::pi * x); });
            return 20 + std::numbers::e - 20 * std::exp(-0.2 * std::sqrt(sphere(at) / 2)) -
                   std::exp(ripples / 2);
        };
        VERIFY_NEAR(minimise(optimiser(), ackley, boxOf(2, -4, 6)).value, 0,
                    0.05); // the next valley has 2.58
    }

    void findsANegativeMinimumBesideAFalseOne()
    {
        const auto forrester = [](Spot at) { return std::pow(6 * at[0] - 2, 2) * std::sin(12 * at[0] - 4); };
        const Minimum best = minimise(optimiser(), forrester, boxOf(1, 0, 1));
        VERIFY_NEAR(best.at[0], 0.75725, 1e-3);
        VERIFY_NEAR(best.value, -6.02074, 1e-3);
    }

    void keepsToTheBoxAndPassesOverNaN()
    {
        bool hasStrayed = false;
        const auto slope = [&](Spot at) {
            hasStrayed = hasStrayed || at[0] < 1 || at[0] > 2;
            return at[0] < 1.6 ? std::nan("") : -at[0];
        };
        VERIFY_NEAR(minimise(optimiser(), slope, boxOf(1, 1, 2)).at[0], 2, 1e-3);
        QVERIFY(!hasStrayed);
    }

    void reportsAFallingCurveThatThreadsDoNotChange()
    {
        std::vector<double> reported;
        Search search = boxOf(3, -4, 6);
        search.onRound = [&](double best) { reported.push_back(best); };
        const Minimum best = minimise(optimiser(), sphere, search);
        QCOMPARE(reported, best.curve);
        QVERIFY(std::ranges::is_sorted(reported, std::greater{}));
        QCOMPARE(reported.back(), sphere(best.at));
        QVERIFY(optimiser() == Optimiser::Brent || reported.size() == search.rounds);
        search.concurrent = true;
        QVERIFY(minimise(optimiser(), sphere, search).at == best.at);
    }
};

WAYPOST_SUITE(OptimiserTest)
#include "optimiser_test.moc"
