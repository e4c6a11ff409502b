#pragma once

#include "core/methods/fusion/grid.h"
#include "core/methods/fusion/references.h"

namespace waypost::fusion {

/// Two hidden layers and a softmax over anchors: a few hundred of the places, evenly spread.
struct Network {
    struct Layer {
        Eigen::MatrixXf weights; ///< a column an input
        Eigen::VectorXf biases;

        static auto fields(auto& self) { return std::tie(self.weights, self.biases); }
    };

    /// What each layer takes in from one scan. Most nodes are silent, so it is as sparse as the scan.
    using Inputs = std::array<std::vector<Reading>, 3>;

    std::array<Layer, 3> layers;
    std::vector<Position> anchors;
    double blur = 0; ///< the deviation, in metres, of the blob that an anchor stands for

    /// Turns levels into inputs of a fixed length.
    static void toInputs(std::vector<Reading>& scan);
    /// Each anchor's chance. From the first layer's inputs, it fills in those of the others.
    Eigen::VectorXf forward(Inputs& inputs) const;
    CellShares belief(const Grid& grid, Fingerprint scan) const;

    /// For stored data.
    bool isValid(const Frame& frame, double width) const;
    static auto fields(auto& self) { return std::tie(self.layers, self.anchors, self.blur); }
};

/// Trains on the references with readings dropped, levels shifted and nearby places blended. Nothing if the
/// site is so large that anchors would stand many cells apart.
std::optional<Network> trainNetwork(const References& references, size_t transmitterCount, double width,
                                    const FitContext& context);

/// In widths, the most that anchors may stand apart.
constexpr double widestAnchorSpacing = 16;

} // namespace waypost::fusion
