#include "core/advice/suspects.h"
#include "core/formats/source.h"
#include "core/simulation/lattice.h"
#include "core/simulation/samples.h"
#include "tests/support/testing.h"

#include <set>

using namespace waypost;
using namespace waypost::testing;

class SuspectsTest : public QObject {
    Q_OBJECT

    /// A point every 3 m over 30 by 18 m, on each of two floors.
    static std::vector<Position> twoFloors()
    {
        std::vector<Position> points;
        for (uint32_t floor = 0; floor < 2; ++floor) {
            for (int cell = 0; cell < 77; ++cell) {
                const auto [row, column] = std::div(cell, 11);
                points.push_back({3.0 * column, 3.0 * row, defaultStoreyHeight * floor, floor});
            }
        }
        return points;
    }

    static ScanTable surveyOf(const std::vector<Position>& points)
    {
        Random random(1);
        return simulateSurvey(RadioSimulator(latticeAround({15, 9, 0})), points,
                              {.floors = {{.name = "0"}, {.name = "1", .z = defaultStoreyHeight}}}, random);
    }

private slots:
    void findsPointsMovedByThirtyMetresInARealSurvey()
    {
        REQUIRE_PUBLIC_DATA();
        const ScanTable original = readSource(publicData("sites/tut4/train.csv.gz")).table;
        for (uint64_t seed = 1; seed <= 10; ++seed) {
            std::set<Position> distinct;
            for (const Scan& scan : original.scans) {
                distinct.insert(*scan.position);
            }
            std::vector<Position> points(distinct.begin(), distinct.end());
            Random random(seed);
            random.shuffle(points);
            ScanTable table = original;
            std::set<Position> moved;
            for (const Position& point : std::span(points).first(points.size() / 50)) {
                const double angle = random.uniform(0, 2 * std::numbers::pi);
                const Position to{point.x + 30 * std::cos(angle), point.y + 30 * std::sin(angle), point.z,
                                  point.floor};
                moved.insert(to);
                for (Scan& scan : table.scans) {
                    scan.position = scan.position == point ? to : scan.position;
                }
            }
            const auto suspects = findSuspects(table);
            const double found = std::ranges::count_if(
                suspects, [&](const SuspectPoint& suspect) { return moved.contains(suspect.at); });
            const double foundShare = found / moved.size();
            const double wrongShare = (suspects.size() - found) / (points.size() - moved.size());
            qInfo("found %.1f%% of the moved points, and flagged %.2f%% of the rest", 100 * foundShare,
                  100 * wrongShare);
            QVERIFY(foundShare >= 0.8 && wrongShare < 0.02);
        }
    }

    void findsAMisclickAndSaysWhereItBelongs()
    {
        Project project = makeSample("office");
        QCOMPARE(findSuspects(scanTable(project)).size(), 0);
        const Point clicked = *std::ranges::find(project.points, Metres{8.4, 9.3}, &Point::at);
        project.points.modify(clicked.id, [](Point& point) { point.at.x += 20; });
        const auto suspects = findSuspects(scanTable(project));
        QCOMPARE(suspects.size(), 1);
        QCOMPARE(suspects[0].at.x, clicked.at.x + 20);
        QVERIFY((suspects[0].likely.xy() - clicked.at).length() < 6);
    }

    void findsTheWrongFloor()
    {
        ScanTable table = surveyOf(twoFloors());
        table.scans[38].position = {15.5, 9, defaultStoreyHeight, 1};
        const auto suspects = findSuspects(table);
        QCOMPARE(suspects.size(), 1);
        QVERIFY(suspects[0].row == 38 && suspects[0].isOnWrongFloor());
    }

    void trustsTheFirstPointOfAFloorOrAWing()
    {
        std::vector<Position> points = twoFloors();
        points.resize(78);
        points.push_back({60, 9, 0});
        QCOMPARE(findSuspects(surveyOf(points)).size(), 0);
        QCOMPARE(findSuspects({}).size(), 0);
    }

    void aSurveyAtSeveralHeightsHasNoSuspects()
    {
        std::vector<Position> points;
        for (const Position& point : twoFloors()) {
            for (int layer = 0; layer < 3 && point.floor == 0; ++layer) {
                points.push_back({point.x, point.y, 0.3 * layer});
            }
        }
        QCOMPARE(findSuspects(surveyOf(points)).size(), 0U);
    }
};

WAYPOST_SUITE(SuspectsTest)
#include "suspects_test.moc"
