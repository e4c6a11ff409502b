#pragma once

#include "core/routing/network.h"

namespace waypost {

/// The network's shortest way, moved off the walls and into the middle of doors, as far as it can be at a few
/// percent of its length.
std::vector<Leg> easedLegs(const Network& network, const Position& from, const Position& to,
                           const RouteOptions& options);

} // namespace waypost
