#include "core/methods/fusion/network.h"

#include "core/methods/common/ballot.h"

namespace waypost::fusion {

void Network::toInputs(std::vector<Reading>& scan)
{
    float squares = 1e-3F;
    for (Reading& reading : scan) {
        const float above = std::max(reading.level + 11, 0.F) / 50;
        reading.level = above * std::sqrt(above);
        squares += reading.level * reading.level;
    }
    const float scale = 3 / std::sqrt(squares);
    for (Reading& reading : scan) {
        reading.level *= scale;
    }
}

void Network::forward(std::span<const std::vector<Reading>> inputs, Activations& out) const
{
    out.first = layers[0].biases.replicate(1, std::ssize(inputs));
    for (int scan = 0; scan < out.first.cols(); ++scan) {
        for (const auto [transmitter, input] : inputs[scan]) {
            out.first.col(scan) += input * layers[0].weights.col(transmitter);
        }
    }
    out.first = out.first.cwiseMax(0);
    out.second.noalias() = layers[1].weights * out.first;
    out.second = (out.second.colwise() + layers[1].biases).cwiseMax(0);
    out.chances.noalias() = layers[2].weights * out.second;
    for (auto chances : out.chances.colwise()) {
        chances += layers[2].biases;
        chances = (chances.array() - chances.maxCoeff()).max(-30).exp();
        chances /= chances.sum();
    }
}

CellShares Network::belief(const Grid& grid, Fingerprint scan) const
{
    constexpr float negligible = 2e-3F;
    std::vector<Reading> inputs(scan.begin(), scan.end());
    toInputs(inputs);
    Activations activations;
    forward({&inputs, 1}, activations);
    CellShares belief;
    for (int anchor = 0; anchor < activations.chances.rows(); ++anchor) {
        if (const float chance = activations.chances(anchor, 0); chance > negligible) {
            grid.addBlob(belief, anchors[anchor], blur, chance);
        }
    }
    belief.normalise();
    return belief;
}

bool Network::isValid(const Frame& frame, double width) const
{
    Eigen::Index inputs = std::ssize(frame.transmitters);
    for (const Layer& layer : layers) {
        if (layer.weights.cols() != inputs || layer.weights.rows() != layer.biases.size() ||
            layer.biases.size() == 0 || !layer.weights.allFinite() || !layer.biases.allFinite()) {
            return false;
        }
        inputs = layer.biases.size();
    }
    return inputs == std::ssize(anchors) && areValid(anchors, frame) && blur >= width / 2 &&
           blur <= widestAnchorSpacing * width;
}

} // namespace waypost::fusion
