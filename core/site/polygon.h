#pragma once

#include "core/site/geometry.h"

#include <span>

namespace waypost {

/// The spot of the segment that is nearest to `at`.
Metres nearestOnSegment(Metres from, Metres to, Metres at);

/// From the line through these points, of which there is at least one.
double distanceToLine(std::span<const Metres> points, Metres at);

/// How far `at` is from the polygon's edge: negative inside it. The polygon has at least one corner.
double signedDistance(std::span<const Metres> polygon, Metres at);

/// The centre of its area, or of its corners if it has no area.
Metres centroid(std::span<const Metres> polygon);

Bounds boundsOf(std::span<const Metres> points);

} // namespace waypost
