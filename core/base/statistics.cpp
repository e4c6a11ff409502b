#include "core/base/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace waypost {

double meanOf(std::span<const double> values)
{
    return values.empty() ? NAN : std::accumulate(values.begin(), values.end(), 0.0) / values.size();
}

double quantileOfSorted(std::span<const double> sorted, double share)
{
    if (sorted.empty()) {
        return NAN;
    }
    const double rank = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<size_t>(rank);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], rank - below);
}

double quantileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return quantileOfSorted(values, share);
}

} // namespace waypost
