#pragma once

#include <span>
#include <vector>

namespace waypost {

/// NaN if there are no values.
double meanOf(std::span<const double> values);

/// Interpolates linearly between order statistics at rank share·(n − 1), as NumPy does by default.
/// NaN if there are no values.
double quantileOfSorted(std::span<const double> sorted, double share);
double quantileOf(std::vector<double> values, double share);

} // namespace waypost
