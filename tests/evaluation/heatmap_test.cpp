#include "core/base/random.h"
#include "core/evaluation/heatmap.h"
#include "tests/support/testing.h"

using namespace waypost;

class HeatmapTest : public QObject {
    Q_OBJECT

private slots:
    void followsASlopeAndFadesBeyondTheSurvey()
    {
        std::vector<SpotValue> spots;
        for (int x = 0; x <= 20; x += 2) {
            for (int y = 0; y <= 20; y += 2) {
                spots.push_back({{x - 7500.0, y + 4'864'900.0}, 3.0 * x});
            }
        }
        const Heatmap map = interpolate(spots);
        VERIFY_NEAR(map.valueAt({9 - 7500.0, 4'864'911.0}), 27, 3 * map.cellSize); // the slope over one cell
        QVERIFY(std::isnan(map.valueAt({25 - 7500.0, 4'864'911.0})));
    }

    void staysWithinItsValuesOnDuplicateAndCollinearSpots()
    {
        Random random(1);
        for (const int count : {1, 2, 3, 50}) {
            std::vector<SpotValue> spots;
            for (int i = 0; i < count; ++i) {
                spots.push_back({{0.1 * static_cast<double>(random.below(10)), 5}, random.uniform(2, 3)});
            }
            const Heatmap map = interpolate(spots);
            QVERIFY(!std::isnan(map.valueAt(spots[0].at)));
            for (size_t cell = 0; cell < map.values.size(); ++cell) {
                QVERIFY(map.support[cell] == 0 || (map.values[cell] >= 2 && map.values[cell] <= 3));
            }
        }
        QVERIFY(interpolate({}).empty());
    }
};

WAYPOST_SUITE(HeatmapTest)
#include "heatmap_test.moc"
