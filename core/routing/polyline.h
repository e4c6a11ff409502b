#pragma once

#include "core/site/geometry.h"

#include <functional>
#include <span>
#include <vector>

namespace waypost {

double pathLength(std::span<const Metres> path);

/// The indexes of the few points that stand for a path (Douglas and Peucker). `mayJoin(first, last)` says
/// whether a straight line may replace all that lies between those two.
std::vector<size_t> keyPoints(std::span<const Metres> path,
                              const std::function<bool(size_t, size_t)>& mayJoin);

/// The same, where no point may be further than `tolerance` from the line.
std::vector<size_t> keyPoints(std::span<const Metres> path, double tolerance);

} // namespace waypost
