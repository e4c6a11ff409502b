#pragma once

#include "core/methods/common/outputs.h"
#include "core/methods/elm/hidden_layer.h"
#include "core/site/places.h"

// The sums over scans that a least-squares fit of the output weights needs.

namespace waypost {

struct NormalEquations {
    Matrix gram;  ///< HᵀH
    Matrix cross; ///< HᵀT
};

/// T, one row a position.
Rows targetsOf(const PositionOutputs& outputs, std::span<const Position> positions);

/// H is never held whole.
NormalEquations normalEquations(const HiddenLayer& layer, const Fingerprints& features, const Rows& targets,
                                const Task& task);
/// The same, where T is one-hot over the places.
NormalEquations normalEquations(const HiddenLayer& layer, const Fingerprints& features, const Places& places,
                                const Task& task);

/// HᵀLH: how much each mix of nodes varies between neighbouring scans.
Matrix roughness(const HiddenLayer& layer, const Fingerprints& features, const Fingerprints& laplacian,
                 const Task& task);

/// Those of (J + λL)H in place of H, where J marks the first rows: those that have targets.
NormalEquations smoothedEquations(const HiddenLayer& layer, const Fingerprints& features, const Rows& targets,
                                  const Fingerprints& laplacian, double smoothing, const Task& task);

/// The Laplacian of the neighbour graph of these scans. The graph has a scale of its own, which tells
/// near scans from far ones well whatever suits the nodes.
Fingerprints scanLaplacian(const Fingerprints& scans, SignalUnit unit, size_t neighbours, const Task& task);

/// Whether stored output weights fit the layer, and are of a sane size.
bool areWeights(const Matrix& weights, const HiddenLayer& layer, size_t outputs);

/// βᵀh, for one scan.
Vector outputsFor(Fingerprint scan, const HiddenLayer& layer, const Matrix& weights);

} // namespace waypost
