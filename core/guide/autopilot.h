#pragma once

#include "core/guide/navigator.h"
#include "core/guide/simulated_walker.h"

// Ways to move the simulated walker.

namespace waypost {

/// Sets the walker on the route, to its end. They know where they really are, so they never get lost.
void walkRoute(SimulatedWalker& walker, const Router& router, const RouteProgress& progress,
               const RouteOptions& options);

/// Takes the next strides as a stranger would, who has only the dot and the route on the screen. They see
/// the obstacles around them and a link that is close by, but not the goal. Call it again and again.
void walkByDot(SimulatedWalker& walker, const Router& router, const RouteProgress& progress,
               const Position& dot);

/// A surveyed place that is walkable, on this floor if there is one.
std::optional<Position> someHaunt(const Venue& venue, const Stage& stage, std::optional<uint32_t> floor,
                                  Random& random);

/// Somewhere worth showing that can be reached from here, and has not been `seen`: a zone with a message, if
/// there are some.
std::optional<NamedSpot> nextTourStop(const Router& router, const Stage& stage, const Position& from,
                                      const RouteOptions& options, std::span<const NamedSpot> seen,
                                      Random& random);

} // namespace waypost
