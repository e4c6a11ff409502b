#include "core/base/parallel.h"
#include "core/methods/fusion/examples.h"
#include "core/methods/fusion/network.h"
#include "core/numerics/dense.h"
#include "core/numerics/kernels.h"
#include "core/numerics/simd.h"

namespace waypost::fusion {
namespace {

constexpr int hiddenNodes = 128;
constexpr uint32_t batchSize = 64;
constexpr size_t mostAnchors = 400;

/// Places no closer than `spacing` that leave none farther than that. It gives up past `mostAnchors`.
std::vector<Position> anchorsAmong(std::span<const Position> places, double spacing)
{
    std::vector<Position> anchors;
    for (size_t i = 0; i < places.size() && anchors.size() <= mostAnchors; ++i) {
        if (std::ranges::none_of(anchors, [&](const Position& anchor) {
                return anchor.floor == places[i].floor && distance(anchor, places[i]) < spacing;
            })) {
            anchors.push_back(places[i]);
        }
    }
    return anchors;
}

Network::Layer zeroLayer(size_t inputs, size_t outputs)
{
    return {Eigen::MatrixXf::Zero(outputs, inputs), Eigen::VectorXf::Zero(outputs)};
}

Network::Layer randomLayer(size_t inputs, double deviation, Random& random)
{
    Network::Layer layer = zeroLayer(inputs, hiddenNodes);
    for (float& weight : layer.weights.reshaped()) {
        weight = static_cast<float>(random.normal(0, deviation));
    }
    return layer;
}

/// One step of AdamW without momentum.
struct Pace {
    static constexpr float memory = 0.99F; ///< of a gradient's mean square

    /// The rate warms up, and then falls to nothing.
    Pace(int step, int steps)
    {
        constexpr float decay = 0.05F;
        const auto done = static_cast<float>(step + 1);
        const float plain = 0.012F * std::min(done / 50, 1.F) * (1 - done / static_cast<float>(steps + 1));
        rate = plain * std::sqrt(1 - std::pow(memory, done));
        kept = 1 - plain * decay;
    }

    float rate;
    float kept; ///< the share of a weight that decay leaves
};

constexpr float leastSquare = 1e-14F;

WAYPOST_WIDE void descend(Pace pace, std::span<const float> gradient, float* __restrict weights,
                          float* __restrict squares)
{
    for (size_t i = 0; i < gradient.size(); ++i) {
        squares[i] =
            Pace::memory * squares[i] + (1 - Pace::memory) * (gradient[i] * gradient[i]) + leastSquare;
        weights[i] = pace.kept * weights[i] - pace.rate * gradient[i] / std::sqrt(squares[i]);
    }
}

/// The same with no gradient, and so without the slow root.
WAYPOST_WIDE void coast(Pace pace, size_t count, float* __restrict weights, float* __restrict squares)
{
    for (size_t i = 0; i < count; ++i) {
        squares[i] = Pace::memory * squares[i] + leastSquare;
        weights[i] *= pace.kept;
    }
}

struct Batch {
    std::array<Network::Inputs, batchSize> inputs;
    std::array<std::vector<Vote>, batchSize> targets;

    void draw(Examples& examples)
    {
        for (uint32_t scan = 0; scan < batchSize; ++scan) {
            examples.draw(inputs[scan][0], targets[scan]);
            Network::toInputs(inputs[scan][0]);
        }
    }
};

/// Lowers the cross-entropy a batch at a time. A silent input has no gradient and passes no error back, so
/// only the others are visited.
class Trainer {
public:
    explicit Trainer(Network& network) : m_network(network)
    {
        for (size_t layer = 0; layer < m_layers.size(); ++layer) {
            const Eigen::MatrixXf& weights = network.layers[layer].weights;
            m_layers[layer] = {Rows(batchSize, weights.rows()), zeroLayer(weights.cols(), weights.rows()),
                               std::vector<std::vector<Reading>>(weights.cols())};
        }
    }

    /// Finds each layer's errors for one scan. Any number of scans may be at it at once.
    void backPropagate(Batch& batch, size_t scan)
    {
        Network::Inputs& inputs = batch.inputs[scan];
        m_layers[2].errors.row(scan) = m_network.forward(inputs);
        for (const auto [anchor, share] : batch.targets[scan]) {
            m_layers[2].errors(scan, anchor) -= static_cast<float>(share);
        }
        for (const size_t layer : {2, 1}) {
            const std::span<float> before = rowOf(m_layers[layer - 1].errors, scan);
            std::ranges::fill(before, 0);
            dotWithRows(inputs[layer], m_network.layers[layer].weights.data(),
                        rowOf(m_layers[layer].errors, scan), before.data());
        }
    }

    /// Once all the errors are found. Any number of layers may be at it at once.
    void improve(const Batch& batch, size_t layer, Pace pace)
    {
        auto& [weights, biases] = m_network.layers[layer];
        Workings& own = m_layers[layer];
        std::vector<Reading> everyScan;
        for (uint32_t scan = 0; scan < batchSize; ++scan) {
            everyScan.push_back({scan, 1});
            for (const auto [input, value] : batch.inputs[scan][layer]) {
                own.scansByInput[input].push_back({scan, value});
            }
        }
        std::vector<float> gradient(biases.size());
        const auto move = [&](Fingerprint scans, float* values, float* squares) {
            if (scans.empty()) {
                coast(pace, gradient.size(), values, squares);
                return;
            }
            std::ranges::fill(gradient, 0);
            addWeightedRows(scans, own.errors.data(), gradient);
            descend(pace, gradient, values, squares);
        };
        move(everyScan, biases.data(), own.squares.biases.data());
        for (Eigen::Index input = 0; input < weights.cols(); ++input) {
            move(own.scansByInput[input], weights.col(input).data(), own.squares.weights.col(input).data());
            own.scansByInput[input].clear();
        }
    }

private:
    struct Workings {
        Rows errors;            ///< a row a scan
        Network::Layer squares; ///< each gradient's mean square
        std::vector<std::vector<Reading>> scansByInput;
    };

    Network& m_network;
    std::array<Workings, 3> m_layers;
};

void practise(Network& network, Examples& examples, int steps, const Task& task)
{
    Trainer trainer(network);
    std::array<Batch, 2> batches;
    batches[0].draw(examples);
    for (int step = 0; step < steps; ++step) {
        task.progress(static_cast<double>(step) / steps);
        Batch& batch = batches[step % 2];
        parallelFor(batchSize, [&](size_t scan) { trainer.backPropagate(batch, scan); });
        parallelFor(network.layers.size() + 1, [&](size_t job) {
            if (job < network.layers.size()) {
                trainer.improve(batch, job, Pace(step, steps));
            } else {
                batches[(step + 1) % 2].draw(examples);
            }
        });
    }
}

} // namespace

std::optional<Network> trainNetwork(const References& references, size_t transmitterCount, double width,
                                    const FitContext& context)
{
    const Stations stations(references.positions);
    Network network;
    double spacing = width;
    while ((network.anchors = anchorsAmong(stations.positions, spacing)).size() > mostAnchors) {
        spacing *= 1.15;
        if (spacing > widestAnchorSpacing * width) {
            return std::nullopt;
        }
    }
    const double deviation = std::max(width, 0.6 * spacing) * 1.5;
    network.blur = deviation / 2;
    Random random(context.seed);
    network.layers = {randomLayer(transmitterCount, 0.05, random),
                      randomLayer(hiddenNodes, std::sqrt(2.0 / hiddenNodes), random),
                      zeroLayer(hiddenNodes, network.anchors.size())};
    Examples examples(references, stations, network.anchors, deviation, context.seed);
    practise(network, examples, static_cast<int>(std::min<size_t>(60 + 2 * references.size(), 2000)),
             context.task);
    return network;
}

} // namespace waypost::fusion
