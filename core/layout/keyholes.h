#pragma once

#include "core/site/geometry.h"

#include <span>
#include <vector>

namespace waypost {

/// An area with holes. No ring repeats its first corner.
struct HoledArea {
    std::vector<Metres> outer;
    std::vector<std::vector<Metres>> holes;
};

/// From the rings of a GeoJSON Polygon or MultiPolygon, where each outer ring is followed by its holes.
/// Throws an Error if an area has too many.
std::vector<HoledArea> areasOf(std::span<const std::vector<Metres>> rings);

/// The area as one outline, which goes to each hole along a slit of no width, round it, and back.
std::vector<Metres> keyholeOutline(const HoledArea& area);

} // namespace waypost
