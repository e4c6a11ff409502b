#pragma once

#include "core/methods/training_set.h"

// What several families need to know of their features.

namespace waypost {

/// Where features lie: a network's inputs count from the mean, in units of the deviation.
struct FeatureCloud {
    FeatureCloud() = default;
    FeatureCloud(const Fingerprints& features, size_t transmitterCount);

    std::vector<Reading> mean;
    float deviation = 1; ///< the root mean square distance from the mean, or 1 if there is none
};

/// The labelled scans, and then the crowd.
Fingerprints withCrowd(const TrainingSet& set);

/// `count` of the rows [0, size) drawn without replacement, in order; all, if there are no more.
std::vector<uint32_t> sampleRows(size_t size, size_t count, uint64_t seed);

/// Whether stored features are in order, of a sane size, and within this many transmitters.
bool areFeatures(const Fingerprints& features, size_t transmitterCount);

} // namespace waypost
