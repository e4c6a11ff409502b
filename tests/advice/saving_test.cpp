#include "core/advice/advice.h"
#include "core/base/statistics.h"
#include "core/evaluation/metrics.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"
#include "core/simulation/samples.h"
#include "tests/support/testing.h"

using namespace waypost;

namespace {

/// Surveys of the office, by one way of choosing points or another, judged at 300 other spots.
class OfficeRace {
public:
    static constexpr size_t stride = 5; ///< points between two looks at the error

    OfficeRace(const Outline& outline, uint64_t seed)
        : m_outline(outline),
          m_spots(outline.standing.cells()),
          m_radio(siteOf(seed)),
          m_random(seed),
          m_test(survey(randomSpots(300), 1))
    {
    }

    size_t pointsAtRandom(double target)
    {
        return pointsToReach(target, [&](ScanTable& table) { table.append(survey(randomSpots(stride))); });
    }

    size_t pointsAsAdvised(double target)
    {
        return pointsToReach(target, [&](ScanTable& table) {
            const FloorSurvey floor({}, {.name = "0"}, table, checkSurvey(table, {}, m_method));
            std::vector<Metres> spots;
            std::ranges::transform(adviseFloor(floor, m_outline, stride).next, std::back_inserter(spots),
                                   &Suggestion::at);
            table.append(survey(spots));
        });
    }

    /// A grid cannot be refined a few points at a time, so each one is surveyed afresh.
    size_t pointsOnAGrid(double target)
    {
        double pitch = 12;
        return pointsToReach(target, [&](ScanTable& table) {
            pitch *= 0.93;
            const Metres corner{m_random.uniform(0, pitch), m_random.uniform(0, pitch)};
            std::vector<Metres> spots;
            for (int column = 0; column * pitch < 44; ++column) {
                for (int row = 0; row * pitch < 24; ++row) {
                    spots.push_back(corner + Metres{column * pitch, row * pitch});
                }
            }
            std::erase_if(spots, [&](Metres at) { return !m_outline.standing.contains(at); });
            table = survey(spots);
        });
    }

private:
    static constexpr int scansPerPoint = 3;
    static constexpr size_t mostPoints = 250;

    static RadioSite siteOf(uint64_t seed)
    {
        RadioSite site = sampleRadioSite("office");
        site.seed = seed;
        return site;
    }

    std::vector<Metres> randomSpots(size_t count)
    {
        std::vector<Metres> spots(count);
        std::ranges::generate(spots, [&] { return m_spots[m_random.below(m_spots.size())]; });
        return spots;
    }

    ScanTable survey(const std::vector<Metres>& spots, int scans = scansPerPoint)
    {
        std::vector<Position> points(spots.size());
        std::ranges::transform(spots, points.begin(), [](Metres at) { return Position{at.x, at.y}; });
        return simulateSurvey(m_radio, points, {.scansPerPoint = scans}, m_random);
    }

    size_t pointsToReach(double target, const std::function<void(ScanTable&)>& step)
    {
        ScanTable table;
        do {
            step(table);
        } while (metricsOf(scoreModel(train(methodNamed(m_method), table).model, m_test)).p90 > target &&
                 table.size() < mostPoints * scansPerPoint);
        return table.size() / scansPerPoint;
    }

    std::string m_method = qEnvironmentVariable("WAYPOST_METHOD", "knn").toStdString();
    const Outline& m_outline;
    std::vector<Metres> m_spots;
    RadioSimulator m_radio;
    Random m_random;
    ScanTable m_test;
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void adviceNeedsAQuarterFewerPointsThanChance()
    {
        const double target = qEnvironmentVariable("WAYPOST_TARGET", "5").toDouble();
        const Outline outline = findOutline(*makeSample("office").plans.begin());
        std::vector<double> advised;
        std::vector<double> random;
        std::vector<double> grid;
        for (uint64_t seed = 1; seed <= 10; ++seed) {
            OfficeRace race(outline, seed);
            advised.push_back(race.pointsAsAdvised(target));
            random.push_back(race.pointsAtRandom(target));
            grid.push_back(race.pointsOnAGrid(target));
        }
        qInfo("points for a P90 of %g m: %.1f advised, %.1f at random, %.1f on a grid", target,
              meanOf(advised), meanOf(random), meanOf(grid));
        QVERIFY(meanOf(advised) <= 0.75 * meanOf(random));
    }
};

WAYPOST_SUITE(SavingTest)
#include "saving_test.moc"
