#pragma once

#include "core/base/random.h"
#include "core/methods/trees/tree.h"
#include "core/site/places.h"

namespace waypost {

/// What trees are grown from, and how.
struct Nursery {
    Fingerprints features;
    size_t transmitterCount = 0;
    Places places;
    bool classifies = false; ///< by Gini's impurity over the places, or else by the variance of position
    double featureShare = 1; ///< of the transmitters heard at a node, how many get to propose a cut
    size_t depth = SIZE_MAX;
};

/// Grows a tree on the scans of positive weight, until each leaf holds one place or the depth is reached.
///
/// Each candidate transmitter proposes one cut, at random within its range at the node, and the best is
/// taken (Geurts, Ernst and Wehenkel's extremely randomised trees). So one pass over the node's readings
/// scores every cut: nothing is sorted, and what was not heard costs nothing.
Tree growTree(const Nursery& nursery, std::span<const double> weights, Random random);

} // namespace waypost
