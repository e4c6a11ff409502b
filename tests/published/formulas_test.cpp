#include "core/methods/bp/perceptron.h"
#include "core/methods/grnn/held_out_error.h"
#include "core/methods/training.h"
#include "core/methods/trees/growing.h"
#include "core/methods/tuning.h"
#include "core/numerics/levels.h"
#include "tests/published/fitting.h"

using namespace waypost;
using namespace waypost::testing;

class FormulasTest : public QObject {
    Q_OBJECT

    /// One transmitter, heard at each level from the place at that x.
    static TrainingSet lineOf(const std::vector<std::pair<float, double>>& levelsAndXs)
    {
        TrainingSet line{.frame = {.transmitters = {"a"}, .floors = {{}}}};
        for (const auto& [level, x] : levelsAndXs) {
            line.scans.append(std::array{Reading{0, level}});
            line.positions.push_back({x});
        }
        return line;
    }

    /// Σtw / Σw over the scans that are not from the place `without`.
    Position kernelMean(Fingerprint scan, double sigma, const Position& without = {0.123}) const
    {
        Position sum;
        double total = 0;
        for (size_t row = 0; row < set.scans.size(); ++row) {
            const Position& at = set.positions[row];
            const double apart = distanceBetween(scale(scan), scale(set.scans[row]), Metric::Euclidean);
            const double weight = at == without ? 0 : std::exp(-apart * apart / (2 * sigma * sigma));
            sum = {sum.x + weight * at.x, sum.y + weight * at.y, sum.z + weight * at.z};
            total += weight;
        }
        return {sum.x / total, sum.y / total, sum.z / total};
    }

    const ToySite site{.side = 5, .layers = 2};
    const TrainingSet set = trainingSet(site.survey(1));
    const TrainingSet test = trainingSet(site.survey(2), set.frame);
    const LevelScale scale{set.scans, SignalUnit::Dbm, Representation::Positive};

private slots:
    void knnWeighsItsNeighboursAsAsked()
    {
        const TrainingSet line = lineOf({{-50, 0}, {-53, 6}, {-55, 6}, {-80, 99}});
        const auto answer = [&](const char* k, const char* weighting, float level) {
            const Settings settings{
                {"k", k}, {"weighting", weighting}, {"metric", "euclidean"}, {"representation", "positive"}};
            return fitted("knn", line, settings)->estimate(std::array{Reading{0, level}}).position.x;
        };
        VERIFY_NEAR(answer("3", "uniform", -51), 4, 1e-9);
        VERIFY_NEAR(answer("3", "distance", -51), (6.0 / 2 + 6.0 / 4) / (1 + 1.0 / 2 + 1.0 / 4), 1e-5);
        QCOMPARE(answer("3", "distance", -50), 0.0);
        QCOMPARE(answer("3", "vote", -51), 6.0);
        QCOMPARE(answer("2", "vote", -51), 0.0); // a tie goes to the nearest
    }

    void grnnIsTheKernelMean()
    {
        for (const double sigma : {0.05, 0.3, 1.0}) {
            const auto grnn = fitted("grnn", set, {{"sigma", std::to_string(sigma)}});
            for (size_t row = 0; row < test.scans.size(); row += 9) {
                VERIFY_NEAR(
                    distance(grnn->estimate(test.scans[row]).position, kernelMean(test.scans[row], sigma)), 0,
                    1e-4);
            }
        }
        const auto sharp = fitted("grnn", lineOf({{-50, 1}, {-80, 9}}), {{"sigma", "0.001"}});
        QCOMPARE(sharp->estimate(std::array{Reading{0, -60}}).position.x,
                 1.0); // both plain weights underflow
    }

    void grnnsFitnessHoldsOutWholePlaces()
    {
        double squares = 0;
        for (size_t row = 0; row < set.scans.size(); ++row) {
            squares += std::pow(
                distance(kernelMean(set.scans[row], 0.2, set.positions[row]), set.positions[row]), 2);
        }
        const HeldOutError error(RadioMap(scale, scale(set.scans), set.positions, Metric::Euclidean), set,
                                 {});
        VERIFY_NEAR(error(0.2), std::sqrt(squares / static_cast<double>(set.scans.size())), 1e-4);
    }

    void everyOptimiserFindsTheSameSigma()
    {
        const double sigma =
            train(methodNamed("grnn"), site.survey(1)).model.description().settings.number("sigma");
        for (const char* name : {"igwo-grnn", "gwo-grnn", "cgwo-grnn", "ga-grnn", "foa-grnn"}) {
            int rounds = 0;
            const Model model =
                train(methodNamed(name), site.survey(1), {.onRound = [&](double) { ++rounds; }}).model;
            VERIFY_NEAR(model.description().settings.number("sigma") / sigma, 1, 0.01);
            QCOMPARE(rounds, 50);
        }
    }

    void backPropagationGivesTheGradient()
    {
        const Perceptron network{static_cast<uint32_t>(set.transmitterCount()), 5, 2};
        Random random(1);
        const auto draw = [&] { return static_cast<float>(random.uniform(-1, 1)); };
        Lessons lessons{scale(set.scans), {{0, 0.3F}, {4, 0.2F}}, std::vector<float>(2 * set.scans.size())};
        std::vector<float> weights(network.size());
        std::ranges::generate(lessons.targets, draw);
        std::ranges::generate(weights, draw);
        const std::array rows{0U, 31U, 77U};
        std::vector<float> gradient(weights.size());
        lossOf(network, weights, lessons, rows, gradient);
        for (size_t i = 0; i < weights.size(); ++i) {
            const auto lossAfter = [&](float step) {
                std::vector<float> moved = weights;
                moved[i] += step;
                return lossOf(network, moved, lessons, rows);
            };
            VERIFY_NEAR(gradient[i], (lossAfter(0.01F) - lossAfter(-0.01F)) / 0.02, 1e-4);
        }
    }

    void aTreeTakesTheCutWithTheMostGain()
    {
        // Each transmitter is heard at one level, so it has one cut. The first parts the far place from
        // the rest, which suits the variance. The second parts the heavy place, which suits Gini.
        Nursery nursery{.transmitterCount = 2,
                        .places = groupByPlace(std::vector<Position>{{100}, {0}, {1}}),
                        .depth = 1};
        nursery.features.append(std::array{Reading{0, 1}});
        nursery.features.append(std::array{Reading{1, 1}});
        nursery.features.append({});
        const std::array weights{1.0, 5.0, 2.0};
        QCOMPARE(growTree(nursery, weights, Random(1)).nodes[0].transmitter, 0U);
        nursery.classifies = true;
        const Tree stump = growTree(nursery, weights, Random(1));
        QCOMPARE(stump.nodes[0].transmitter, 1U);
        QCOMPARE(stump.placeOf(std::array{1.F, 0.F}), 2U); // the heavier of the two that are left
    }

    void aFullTreeKnowsEveryScanThatItGrewOn()
    {
        for (const bool classifies : {false, true}) {
            const Nursery nursery{scale(set.scans), set.transmitterCount(), groupByPlace(set.positions),
                                  classifies, 0.1};
            const Tree tree = growTree(nursery, std::vector(set.scans.size(), 1.0), Random(1));
            for (size_t row = 0; row < set.scans.size(); ++row) {
                QCOMPARE(tree.placeOf(DenseFeatures(nursery.features[row], nursery.transmitterCount)),
                         nursery.places.ofScan[row]);
            }
        }
    }

    void boostingGoesOnPastAnErrorOfAHalf()
    {
        // A tree of depth 2 can name 4 of the 50 places, so the two-class rule would stop at once.
        const auto errorAfter = [&](const char* rounds) {
            return meanError(
                fitted("adaboost", set, {{"depth", "2"}, {"rounds", rounds}})->estimateAll(set.scans, {}),
                set.positions);
        };
        QVERIFY(errorAfter("300") < errorAfter("1") / 2);
    }

    void classifiersAnswerWithSurveyedPoints()
    {
        const Settings form{{"form", "classification"}};
        for (const auto& [name, settings] : std::vector<std::pair<std::string, Settings>>{
                 {"knn", {{"weighting", "vote"}, {"k", "3"}}},
                 {"elm", form + Settings{{"nodes", "200"}, {"ridge", "0.01"}}},
                 {"forest", form},
                 {"adaboost", {}}}) {
            const Model model = train(methodNamed(name), site.survey(1), {.settings = settings}).model;
            const ScanTable scans = site.survey(2);
            QVERIFY2(shareOfCentreError(model, scans) < 0.2, name.c_str());
            for (const Fix& fix : Model::fromBytes(model.toBytes()).locate(scans)) {
                QVERIFY2(std::ranges::count(scans.scans, fix.position, &Scan::position) > 0, name.c_str());
            }
        }
    }

    void colocalizationPlacesTransmittersWhereTheyAreStrongest()
    {
        const ScanTable table = ToySite{.side = 10}.survey(1);
        const auto placed =
            train(methodNamed("colocalization"), partlyLabelled(table, 7)).model.placedTransmitters();
        std::map<std::string, std::pair<float, Position>> loudest;
        for (size_t row = 0; row < table.size(); ++row) {
            for (const auto [transmitter, level] : table.fingerprints[row]) {
                auto& best =
                    loudest.try_emplace(table.transmitters[transmitter], level, *table.scans[row].position)
                        .first->second;
                best = std::max(best, {level, *table.scans[row].position});
            }
        }
        QCOMPARE(placed.size(), loudest.size());
        double ours = 0;
        double centre = 0;
        for (const auto& [id, best] : loudest) {
            ours += distance(placed.at(id), best.second);
            centre += (site.corner + Metres{13.5, 13.5} - best.second.xy()).length();
        }
        QVERIFY2(ours < centre / 2, fmt::format("{} against {}", ours, centre).c_str());
    }
};

WAYPOST_SUITE(FormulasTest)
#include "formulas_test.moc"
