#include "core/methods/common/inputs.h"

#include "core/base/random.h"

#include <numeric>

namespace waypost {

FeatureCloud::FeatureCloud(const Fingerprints& features, size_t transmitterCount)
{
    const auto count = static_cast<double>(features.size());
    std::vector<double> sums(transmitterCount);
    double squares = 0;
    for (const auto [transmitter, value] : features.readings()) {
        sums[transmitter] += value;
        squares += double{value} * value;
    }
    double variance = squares / count;
    for (uint32_t transmitter = 0; transmitter < sums.size(); ++transmitter) {
        if (const double average = sums[transmitter] / count; average > 0) {
            mean.push_back({transmitter, static_cast<float>(average)});
            variance -= average * average;
        }
    }
    deviation = variance > 1e-10 ? static_cast<float>(std::sqrt(variance)) : 1;
}

Fingerprints withCrowd(const TrainingSet& set)
{
    Fingerprints all = set.scans;
    for (size_t row = 0; row < set.crowd.size(); ++row) {
        all.append(set.crowd[row]);
    }
    return all;
}

std::vector<uint32_t> sampleRows(size_t size, size_t count, uint64_t seed)
{
    std::vector<uint32_t> rows(size);
    std::iota(rows.begin(), rows.end(), 0);
    Random(seed, size).shuffle(rows);
    rows.resize(std::min(size, count));
    std::ranges::sort(rows);
    return rows;
}

bool areFeatures(const Fingerprints& features, size_t transmitterCount)
{
    return features.isValid(transmitterCount) &&
           std::ranges::all_of(features.readings(),
                               [](Reading feature) { return std::abs(feature.level) < 1e6F; });
}

} // namespace waypost
