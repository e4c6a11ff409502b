#include "core/methods/fusion/kriging.h"
#include "core/numerics/place_index.h"
#include "tests/fusion/hall.h"
#include "tests/support/testing.h"

using namespace waypost;
using namespace waypost::fusion;

class MembersTest : public QObject {
    Q_OBJECT

    /// A place each metre over 20 x 20 m, whose two levels are planes.
    static References planes()
    {
        References references;
        for (int x = 0; x <= 20; ++x) {
            for (int y = 0; y <= 20; ++y) {
                references.append(levelsAt(x, y), {1.0 * x, 1.0 * y}, 1);
            }
        }
        return references;
    }

    static std::vector<PickedArea> planeAreas(const Grid& grid)
    {
        const References references = planes();
        const Recipe recipe(Settings{{"regression", "1"}}.completed(fusionParameters()));
        std::vector<PickedArea> areas;
        for (Area& area : fitAreas(grid, references, Stations(references.positions), 2, recipe, {})) {
            areas.push_back({static_cast<uint32_t>(areas.size()), std::make_shared<Area>(std::move(area))});
        }
        return areas;
    }

    static std::array<Reading, 2> levelsAt(double x, double y)
    {
        return {Reading{0, static_cast<float>(10 + 2 * x)}, Reading{1, static_cast<float>(50 - x - y)}};
    }

private slots:
    void placesAreNearOnlyOnTheirOwnFloor()
    {
        const PlaceIndex index(std::array<Position, 3>{{{0, 0, 0, 0}, {3, 4, 0, 0}, {0, 0, 0, 1}}});
        const auto near = index.nearest({}, 5);
        QCOMPARE(near.size(), 2U);
        QCOMPARE(near[1].distance, 5.0);
        QCOMPARE(index.within({}, 4.9).size(), 1U);
        VERIFY_NEAR(spacingOf(planes().positions), std::sqrt(2) / 2, 1e-9);
    }

    void theMedianOfABeliefIgnoresAFarMinority()
    {
        const Grid grid(planes().positions, 0.5);
        CellShares belief;
        grid.addBlob(belief, {5, 5}, 0.5, 0.9F);
        VERIFY_NEAR(distance(grid.median(belief), {5, 5}), 0, 0.05);
        // The mean distance from a round Gaussian's centre is σ·√(π/2).
        VERIFY_NEAR(grid.meanDistance(belief, {5, 5}), 0.9 * 0.5 * std::sqrt(std::numbers::pi / 2), 0.04);
        grid.addBlob(belief, {18, 18}, 0.5, 0.1F);
        VERIFY_NEAR(distance(grid.median(belief), {5, 5}), 0, 0.2); // the mean is 1.8 m away
    }

    void theFieldFollowsAPlaneToTheSurveysEdge()
    {
        const Grid grid(planes().positions, 1);
        const std::vector<PickedArea> areas = planeAreas(grid);
        for (const uint32_t tile : grid.openTiles()) {
            const PackedPatch& patch = *areas[tile / laneCount].content->field.patch(0, tile % laneCount);
            for (uint32_t cell = 0; cell < laneCount; ++cell) {
                if (const Position at = grid.cellCentre(tile, cell);
                    Bounds{{0, 0}, {20, 20}}.contains(at.xy())) {
                    VERIFY_NEAR(patch.level()[cell], levelsAt(at.x, at.y)[0].level, 0.5);
                    VERIFY_NEAR(patch.chance()[cell], 0.85, 0.03);
                }
            }
        }
    }

    void aPackedPatchKeepsFaintChancesAndFineLevels()
    {
        const Patch patch{surestChance * Lanes::LinSpaced(-7, 0).exp(), Lanes::LinSpaced(-3.3F, 20.1F)};
        const PackedPatch packed(patch);
        QVERIFY(((packed.chance() / patch.chance - 1).abs() < 0.07F).all());
        QVERIFY(((packed.level() - patch.level).abs() < 0.05F).all());
    }

    void aBlockOfScansMeasuresSorensensDistance()
    {
        References references;
        references.append(std::array{Reading{1, -4}, Reading{2, -3}}, {}, 1); // features 9/5 and 16/5
        references.append(std::array{Reading{7, 30}}, {}, 1);
        const ScanBlock block(references, std::array{0U, 1U}, {});
        const Lanes distances = block.distancesTo(PoweredScan(std::array{Reading{0, -4}, Reading{2, -3}}));
        VERIFY_NEAR(distances[0], 2 * 1.8 / 10, 1e-6);
        QVERIFY((distances.tail(laneCount - 1) == 1).all());
    }

    void theRegressionInvertsSmoothLevelsBetweenThePlaces()
    {
        const auto areas = planeAreas(Grid(planes().positions, 1));
        const auto found = regressedPosition(areas, levelsAt(7.3, 11.6), 0, 32, 1e-7);
        VERIFY_NEAR(distance(found.value(), {7.3, 11.6}), 0, 0.01);
    }

    void fusionBeatsKnnAndItsBeliefHoldsItsFix()
    {
        testing::Hall hall;
        const ScanTable survey = hall.survey();
        const ScanTable test = hall.scans(300);
        std::optional<Model> early;
        const Model model =
            train(allMethods().front(), survey, {.onEarlyModel = [&](const Model& rough) { early = rough; }})
                .model;
        const double knn = testing::meanErrorOf(train(methodNamed("knn"), survey).model, test);
        QVERIFY(testing::meanErrorOf(model, test) < 0.95 * knn);
        QVERIFY(testing::meanErrorOf(early.value(), test) < knn);

        const Fingerprints scans = model.fingerprintsOf(test);
        const Belief belief = model.belief(scans[0]);
        const Fix fix = model.locate(scans[0]);
        double total = 0;
        double inside = 0;
        for (size_t cell = 0; cell < belief.cells.size(); ++cell) {
            total += belief.probabilities[cell];
            inside += horizontalDistance(belief.cells[cell], fix.position) <= *fix.radius
                          ? belief.probabilities[cell]
                          : 0;
        }
        VERIFY_NEAR(total, 1, 0.01);
        QVERIFY(inside > 0.5);
    }

    void nothingDependsOnTheSizeOfAMetre()
    {
        testing::Hall hall;
        std::array tables{hall.survey(), hall.scans(100)};
        const double error = testing::meanErrorOf(testing::quickFusion(tables[0]), tables[1]);
        for (ScanTable& table : tables) {
            for (Scan& scan : table.scans) {
                scan.position = {scan.position->x / 100, scan.position->y / 100, scan.position->z / 100};
            }
        }
        VERIFY_NEAR(100 * testing::meanErrorOf(testing::quickFusion(tables[0]), tables[1]) / error, 1, 0.05);
    }
};

WAYPOST_SUITE(MembersTest)
#include "members_test.moc"
