#pragma once

#include "core/methods/common/outputs.h"
#include "core/methods/elm/hidden_layer.h"

// The sums over scans that a least-squares fit of the output weights needs.

namespace waypost {

struct NormalEquations {
    Matrix gram;  ///< HᵀH
    Matrix cross; ///< HᵀT
};

/// T as sparse rows, in which a reading's transmitter is the output.
struct Targets {
    Fingerprints rows;
    size_t outputs = 0;
};

Targets regressionTargets(const PositionOutputs& outputs, std::span<const Position> positions);
/// One-hot.
Targets classTargets(std::span<const uint32_t> classes, size_t classCount);

/// H is never held whole.
NormalEquations normalEquations(const HiddenLayer& layer, const Fingerprints& features,
                                const Targets& targets, const Task& task);

/// HᵀLH: how much each mix of nodes varies between neighbouring scans.
Matrix roughness(const HiddenLayer& layer, const Fingerprints& features, const Fingerprints& laplacian,
                 const Task& task);

/// Those of (J + λL)H in place of H, where J marks the first rows: those that have targets.
NormalEquations smoothedEquations(const HiddenLayer& layer, const Fingerprints& features,
                                  const Targets& targets, const Fingerprints& laplacian, double smoothing,
                                  const Task& task);

/// The Laplacian of the neighbour graph of these scans. The graph has a scale of its own, which tells
/// near scans from far ones well whatever suits the nodes.
Fingerprints scanLaplacian(const Fingerprints& scans, SignalUnit unit, size_t neighbours, const Task& task);

/// Whether stored output weights fit the layer, and are of a sane size.
bool areWeights(const Matrix& weights, const HiddenLayer& layer, size_t outputs);

/// βᵀh, for one scan.
Vector outputsFor(Fingerprint scan, const HiddenLayer& layer, const Matrix& weights);

} // namespace waypost
