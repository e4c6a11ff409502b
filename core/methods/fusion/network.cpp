#include "core/methods/fusion/network.h"

#include "core/methods/common/ballot.h"
#include "core/numerics/kernels.h"

namespace waypost::fusion {
namespace {

Eigen::VectorXf sumsIn(const Network::Layer& layer, Fingerprint inputs)
{
    Eigen::VectorXf sums = layer.biases;
    addWeightedRows(inputs, layer.weights.data(), {sums.data(), static_cast<size_t>(sums.size())});
    return sums;
}

/// Lists the sums that are positive, without a branch that could not be predicted.
void rectify(const Eigen::VectorXf& sums, std::vector<Reading>& active)
{
    active.resize(sums.size());
    size_t count = 0;
    for (uint32_t node = 0; node < active.size(); ++node) {
        active[count] = {node, sums[node]};
        count += static_cast<size_t>(sums[node] > 0);
    }
    active.resize(count);
}

} // namespace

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

Eigen::VectorXf Network::forward(Inputs& inputs) const
{
    rectify(sumsIn(layers[0], inputs[0]), inputs[1]);
    rectify(sumsIn(layers[1], inputs[1]), inputs[2]);
    Eigen::VectorXf chances = sumsIn(layers[2], inputs[2]);
    chances = (chances.array() - chances.maxCoeff()).max(-30);
    exponentiate({chances.data(), anchors.size()});
    chances *= 1 / chances.sum();
    return chances;
}

CellShares Network::belief(const Grid& grid, Fingerprint scan) const
{
    constexpr float negligible = 2e-3F;
    Inputs inputs;
    inputs[0].assign(scan.begin(), scan.end());
    toInputs(inputs[0]);
    const Eigen::VectorXf chances = forward(inputs);
    CellShares belief;
    for (int anchor = 0; anchor < chances.size(); ++anchor) {
        if (chances[anchor] > negligible) {
            grid.addBlob(belief, anchors[anchor], blur, chances[anchor]);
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
