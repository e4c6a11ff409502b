#include "core/numerics/place_means.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace waypost {

Fingerprints meanOfEachPlace(const Fingerprints& features, const Places& places)
{
    std::vector<std::map<uint32_t, float>> sums(places.size());
    for (size_t row = 0; row < features.size(); ++row) {
        const uint32_t place = places.ofScan[row];
        for (const auto [transmitter, value] : features[row]) {
            sums[place][transmitter] += value / static_cast<float>(places.scanCounts[place]);
        }
    }
    Fingerprints means;
    for (const auto& sum : sums) {
        std::vector<Reading> mean;
        std::ranges::transform(sum, std::back_inserter(mean),
                               [](auto entry) { return Reading{entry.first, entry.second}; });
        means.append(mean);
    }
    return means;
}

} // namespace waypost
