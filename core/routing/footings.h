#pragma once

#include "core/routing/network.h"

// Where a route may begin or end. Each list is best first, and has one footing to a region.

namespace waypost {

/// The spot itself if one can stand there, or else the nearest spots where one can.
/// None if it is far off the floor's ground.
std::vector<Footing> footingsNear(const FloorMap& map, const Position& at);

/// Near the zone's middle, or before its front if it is solid, as a shop's bare outline is.
std::vector<Footing> zoneFootings(const FloorMap& map, const Venue::Zone& zone, double z);

/// A landing that is drawn in a wall or a solid shaft opens onto the largest region near it.
std::optional<Footing> landingFooting(const FloorMap& map, const Position& at);

} // namespace waypost
