#include "core/base/random.h"
#include "core/methods/common/ballot.h"
#include "core/methods/fusion/network.h"
#include "core/numerics/place_index.h"

#include <numeric>

namespace waypost::fusion {
namespace {

constexpr int hiddenNodes = 128;
constexpr int batchSize = 64;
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

/// Makes up training scans: what another device, a step away, might have heard.
class Examples {
public:
    Examples(const References& references, const Stations& stations, std::span<const Position> anchors,
             double deviation, uint64_t seed)
        : m_references(references),
          m_stations(stations),
          m_anchors(anchors),
          m_deviation(deviation),
          m_random(seed, 1)
    {
        constexpr size_t nearby = 12;
        const PlaceIndex stationIndex(stations.positions);
        const PlaceIndex anchorIndex(anchors);
        double total = 0;
        for (size_t station = 0; station < stations.size(); ++station) {
            m_nearStations.push_back(stationIndex.nearest(stations.positions[station], nearby));
            m_nearAnchors.push_back(anchorIndex.nearest(stations.positions[station], nearby));
            m_cumulativeWeights.push_back(total += references.weights[stations.rows[station].back()]);
        }
        std::ranges::generate(m_noise, [&] { return static_cast<float>(m_random.normal()); });
    }

    /// A scan, and the share that each anchor should get for it.
    void draw(std::vector<Reading>& scan, std::vector<Vote>& target)
    {
        const double drawn = m_random.uniform() * m_cumulativeWeights.back();
        const size_t station =
            std::ranges::lower_bound(m_cumulativeWeights, drawn) - m_cumulativeWeights.begin();
        const uint32_t other = anyOf(m_nearStations[station]).index;
        const double share = m_random.uniform(0, 0.5);
        const Fingerprint own = m_references.scans[anyOf(m_stations.rows[station])];
        blend(own, m_references.scans[anyOf(m_stations.rows[other])], share, scan);

        const Metres from = m_stations.positions[station].xy();
        const Metres at = from + (m_stations.positions[other].xy() - from) * share;
        target.clear();
        double total = 1e-30;
        for (const PlaceIndex::Near& anchor : m_nearAnchors[station]) {
            const double apart =
                distance(m_anchors[anchor.index], {at.x, at.y, m_stations.positions[station].z});
            target.push_back({anchor.index, std::exp(-0.5 * std::pow(apart / m_deviation, 2))});
            total += target.back().weight;
        }
        for (Vote& vote : target) {
            vote.weight /= total;
        }
    }

private:
    template <class Item>
    const Item& anyOf(const std::vector<Item>& items)
    {
        return items[m_random.below(items.size())];
    }

    float noise() { return m_noise[m_random.next() % m_noise.size()]; }

    /// Takes each transmitter from `other` with the chance `share`, else from `own`; then perturbs it.
    void blend(Fingerprint own, Fingerprint other, double share, std::vector<Reading>& scan)
    {
        constexpr float gainDeviation = 3; // dB
        constexpr float fadingDeviation = 4;
        const double dropped = m_random.uniform(0, 0.4);
        const float gain = gainDeviation * noise();
        const uint64_t salt = m_random.next();
        const auto isFromOther = [&](uint32_t transmitter) {
            return Random(salt, transmitter).chance(share);
        };
        scan.clear();
        for (const bool fromOther : {false, true}) {
            for (const auto [transmitter, level] : fromOther ? other : own) {
                if (isFromOther(transmitter) == fromOther && !m_random.chance(dropped)) {
                    scan.push_back({transmitter, level + gain + fadingDeviation * noise()});
                }
            }
        }
    }

    const References& m_references;
    const Stations& m_stations;
    std::span<const Position> m_anchors;
    double m_deviation;
    Random m_random;
    std::array<float, 4096> m_noise{}; ///< standard normal; drawing each afresh would double the time
    // By station:
    std::vector<std::vector<PlaceIndex::Near>> m_nearStations;
    std::vector<std::vector<PlaceIndex::Near>> m_nearAnchors;
    std::vector<double> m_cumulativeWeights;
};

using Layers = decltype(Network::layers);

Layers zeroLayers(Eigen::Index inputs, Eigen::Index outputs)
{
    const auto layer = [](Eigen::Index from, Eigen::Index to) {
        return Network::Layer{Eigen::MatrixXf::Zero(to, from), Eigen::VectorXf::Zero(to)};
    };
    return {layer(inputs, hiddenNodes), layer(hiddenNodes, hiddenNodes), layer(hiddenNodes, outputs)};
}

/// The gradient of the cross-entropy. `activations.chances` must hold the chances less their targets.
void backPropagate(const Network& network, std::span<const std::vector<Reading>> inputs,
                   const Network::Activations& activations, Layers& gradients)
{
    const auto through = [&](int layer, const Eigen::MatrixXf& error, const Eigen::MatrixXf& input) {
        gradients[layer].weights.noalias() = error * input.transpose();
        gradients[layer].biases = error.rowwise().sum();
        Eigen::MatrixXf before = network.layers[layer].weights.transpose() * error;
        before.array() *= (input.array() * 1e30F).min(1); // the rectifier's slope
        return before;
    };
    const Eigen::MatrixXf error =
        through(1, through(2, activations.chances, activations.second), activations.first);
    gradients[0].biases = error.rowwise().sum();
    gradients[0].weights.setZero();
    for (int scan = 0; scan < error.cols(); ++scan) {
        for (const auto [transmitter, input] : inputs[scan]) {
            gradients[0].weights.col(transmitter) += input * error.col(scan);
        }
    }
}

/// AdamW without momentum, whose rate warms up and then falls to nothing.
class Optimiser {
public:
    Optimiser(Layers zeros, int steps) : m_squares(std::move(zeros)), m_steps(steps) {}

    void step(Layers& layers, const Layers& gradients)
    {
        constexpr float decay = 0.05F;
        constexpr float keep = 0.99F;
        const auto done = static_cast<float>(++m_done);
        const float rate = 0.012F * std::min(done / 50, 1.F) * (1 - done / static_cast<float>(m_steps + 1));
        const float unbiased = rate * std::sqrt(1 - std::pow(keep, done));
        const auto move = [&](auto values, auto gradient, auto squares) {
            squares = keep * squares + (1 - keep) * gradient.square() + 1e-14F;
            values = (1 - rate * decay) * values - unbiased * gradient / squares.sqrt();
        };
        for (size_t i = 0; i < layers.size(); ++i) {
            move(layers[i].weights.array(), gradients[i].weights.array(), m_squares[i].weights.array());
            move(layers[i].biases.array(), gradients[i].biases.array(), m_squares[i].biases.array());
        }
    }

private:
    Layers m_squares;
    int m_steps;
    int m_done = 0;
};

void randomise(Layers& layers, uint64_t seed)
{
    Random random(seed);
    for (float& weight : layers[0].weights.reshaped()) {
        weight = static_cast<float>(random.normal(0, 0.05));
    }
    for (float& weight : layers[1].weights.reshaped()) {
        weight = static_cast<float>(random.normal(0, std::sqrt(2.0 / hiddenNodes)));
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
    network.layers = zeroLayers(static_cast<Eigen::Index>(transmitterCount), std::ssize(network.anchors));
    Layers gradients = network.layers;
    const auto steps = static_cast<int>(std::min<size_t>(60 + 2 * references.size(), 2000));
    Optimiser optimiser(network.layers, steps);
    randomise(network.layers, context.seed);

    Examples examples(references, stations, network.anchors, deviation, context.seed);
    std::vector<std::vector<Reading>> inputs(batchSize);
    std::vector<std::vector<Vote>> targets(batchSize);
    Network::Activations activations;
    for (int step = 0; step < steps; ++step) {
        context.task.progress(static_cast<double>(step) / steps);
        for (int scan = 0; scan < batchSize; ++scan) {
            examples.draw(inputs[scan], targets[scan]);
            Network::toInputs(inputs[scan]);
        }
        network.forward(inputs, activations);
        for (int scan = 0; scan < batchSize; ++scan) {
            for (const auto [anchor, share] : targets[scan]) {
                activations.chances(anchor, scan) -= static_cast<float>(share);
            }
        }
        backPropagate(network, inputs, activations, gradients);
        optimiser.step(network.layers, gradients);
    }
    return network;
}

} // namespace waypost::fusion
