#include "core/methods/bp/bp.h"

#include "core/base/random.h"
#include "core/methods/bp/perceptron.h"
#include "core/methods/common/inputs.h"
#include "core/methods/common/outputs.h"
#include "core/methods/common/parameters.h"
#include "core/methods/size_limits.h"
#include "core/methods/tuning.h"
#include "core/numerics/optimiser.h"

namespace waypost {
namespace {

struct TrainedPerceptron {
    LevelScale scale;
    PositionOutputs outputs;
    float metres = 1; ///< in one unit of the outputs x, y and z
    Perceptron shape;
    std::vector<float> weights; ///< for features as they come from the scale

    static auto fields(auto& self)
    {
        return std::tie(self.scale, self.outputs, self.metres, self.shape, self.weights);
    }
};

class Bp : public Estimator {
public:
    explicit Bp(TrainedPerceptron network) : m_network(std::move(network)) {}

    Estimate estimate(Fingerprint scan) const override
    {
        const auto& [scale, outputs, metres, shape, weights] = m_network;
        std::vector<float> hidden(shape.nodes);
        std::vector<float> result(shape.outputs);
        shape.forward(weights, std::span(weights).subspan(shape.nodeBiases(), shape.nodes), scale(scan),
                      hidden, result);
        std::vector<double> values(result.begin(), result.end());
        for (size_t axis = 0; axis < PositionOutputs::firstFloor; ++axis) {
            values[axis] *= metres;
        }
        return outputs.decode(values);
    }

    void save(Parts& parts) const override { parts.write("network", m_network); }

private:
    TrainedPerceptron m_network;
};

/// Inputs of deviation 1, and positions of deviation 3, so that they outweigh the floors' outputs.
Lessons lessonsFor(TrainedPerceptron& network, const TrainingSet& set, const Fingerprints& features,
                   const FeatureCloud& cloud)
{
    const auto standardised = [&](Fingerprint row) {
        std::vector<Reading> scaled(row.begin(), row.end());
        for (Reading& feature : scaled) {
            feature.level /= cloud.deviation;
        }
        return scaled;
    };
    Lessons lessons{.mean = standardised(cloud.mean)};
    for (size_t row = 0; row < features.size(); ++row) {
        lessons.features.append(standardised(features[row]));
    }

    const std::vector<double> targets = network.outputs.encode(set.positions);
    const auto isAxis = [&](size_t i) { return i % network.outputs.size() < PositionOutputs::firstFloor; };
    double variance = 0;
    for (size_t i = 0; i < targets.size(); ++i) {
        variance += isAxis(i) ? targets[i] * targets[i] / static_cast<double>(features.size()) : 0;
    }
    network.metres = static_cast<float>(std::max(std::sqrt(variance) / 3, 1e-6));
    for (size_t i = 0; i < targets.size(); ++i) {
        lessons.targets.push_back(static_cast<float>(isAxis(i) ? targets[i] / network.metres : targets[i]));
    }
    return lessons;
}

constexpr double startingReach = 0.5; ///< starting weights lie within ± this

std::vector<float> randomWeights(const Perceptron& shape, Random& random)
{
    std::vector<float> weights(shape.size());
    std::ranges::generate(weights,
                          [&] { return static_cast<float>(random.uniform(-startingReach, startingReach)); });
    return weights;
}

/// The weights with the least loss, before any training, on a sample of the scans.
std::vector<float> evolvedWeights(const Perceptron& shape, const Lessons& lessons, const Settings& settings,
                                  const FitContext& context)
{
    constexpr size_t judgedScans = 200;
    const std::vector<uint32_t> rows = sampleRows(lessons.features.size(), judgedScans, context.seed);
    const auto lossAt = [&](std::span<const double> at) {
        return lossOf(shape, std::vector<float>(at.begin(), at.end()), lessons, rows);
    };
    const Minimum best = minimise(
        Optimiser::Ga, lossAt,
        {std::vector(shape.size(), -startingReach), std::vector(shape.size(), startingReach),
         static_cast<size_t>(settings.integer("population")), static_cast<size_t>(settings.integer("rounds")),
         context.seed, true, context.task, context.onRound});
    return {best.at.begin(), best.at.end()};
}

void propagateBack(TrainedPerceptron& network, const Lessons& lessons, const Settings& settings,
                   Random& random, const Task& task)
{
    const int steps = settings.integer("steps");
    const double rate = settings.number("rate");
    const auto decay = static_cast<float>(settings.number("decay"));
    std::vector<uint32_t> batch(32);
    std::vector<float> gradient(network.weights.size());
    AdamSteps adam(gradient.size());
    for (int step = 0; step < steps; ++step) {
        const double done = static_cast<double>(step) / steps;
        if (step % 32 == 0) {
            task.progress(done);
        }
        std::ranges::generate(batch, [&] { return random.below(lessons.features.size()); });
        lossOf(network.shape, network.weights, lessons, batch, gradient);
        adam.take(network.weights, gradient, static_cast<float>(rate * (1 - done)), decay);
    }
}

std::unique_ptr<Estimator> fitBp(bool evolves, const TrainingSet& set, const Settings& settings,
                                 const FitContext& context)
{
    TrainedPerceptron network{levelScale(set, settings), PositionOutputs(set)};
    const Perceptron shape{static_cast<uint32_t>(set.transmitterCount()),
                           static_cast<uint32_t>(settings.integer("nodes")),
                           static_cast<uint32_t>(network.outputs.size())};
    network.shape = shape;
    const Fingerprints features = network.scale(set.scans);
    const FeatureCloud cloud(features, set.transmitterCount());
    const Lessons lessons = lessonsFor(network, set, features, cloud);

    Random random(context.seed);
    network.weights = evolves ? evolvedWeights(shape, lessons, settings, context.part(0, 0.5))
                              : randomWeights(shape, random);
    propagateBack(network, lessons, settings, random, context.task.part(evolves ? 0.5 : 0, 1));

    // The inputs' mean and deviation go into the weights.
    std::ranges::copy(shape.biasesAbout(lessons.mean, network.weights), &network.weights[shape.nodeBiases()]);
    for (float& weight : std::span(network.weights).first(shape.nodeBiases())) {
        weight /= cloud.deviation;
    }
    return std::make_unique<Bp>(std::move(network));
}

std::optional<std::string> bpLimitPassed(const TrainingSet& set, const Settings& settings)
{
    SizeLimit weights{"transmitters", set.transmitterCount(), 100'000'000, {"nodes"}};
    if (settings.contains("population")) {
        weights.factors.emplace_back("population");
    }
    return firstPassed({weights}, settings);
}

std::unique_ptr<Estimator> loadBp(const Parts& parts, const Frame& frame, const Settings& settings)
{
    TrainedPerceptron network;
    parts.read("network", network);
    const auto& [scale, outputs, metres, shape, weights] = network;
    packing::require(scale.isValid() && outputs.isValid(frame) && std::isfinite(metres) &&
                     shape.inputs == frame.transmitters.size() && shape.nodes == settings.number("nodes") &&
                     shape.outputs == outputs.size() && weights.size() == shape.size() && areModest(weights));
    return std::make_unique<Bp>(std::move(network));
}

} // namespace

std::vector<Method> bpMethods()
{
    const Method plain{.name = "bp",
                       .family = "Back-propagation",
                       .summary = "One hidden layer, trained by back-propagation",
                       .parameters = {tuned(realParameter("decay", "The penalty on large weights", 1e-4,
                                                          {0, 1}, {1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 0.01})),
                                      tuned(lengthParameter("unit")), representationParameter("exponential"),
                                      integerParameter("nodes", "The size of the hidden layer", 64, {1, 1000},
                                                       {16, 32, 64, 128}, "nodes"),
                                      integerParameter("steps", "How many batches of 32 scans it learns from",
                                                       3000, {1, 1e6}, {1000, 3000, 10000}, "batches"),
                                      realParameter("rate", "The size of the first steps; it falls to 0",
                                                    0.03, {1e-6, 1}, {0.003, 0.01, 0.03, 0.1})},
                       .limitPassed = bpLimitPassed,
                       .fit = std::bind_front(fitBp, false),
                       .load = loadBp};

    Method evolved = plain;
    evolved.name = "ga-bp";
    evolved.summary = "Back-propagation from starting weights that a genetic algorithm picks";
    std::ranges::move(searchParameters(30, 20), std::back_inserter(evolved.parameters));
    evolved.fit = std::bind_front(fitBp, true);
    // The best settings hardly depend on the start, so the trials do without evolving one.
    evolved.tune = [fit = plain.fit](Method trial, const TrainingSet& set, const Settings& given,
                                     const FitContext& context) {
        trial.fit = fit;
        return searchCandidates(trial, set, given, context);
    };
    return {plain, evolved};
}

} // namespace waypost
