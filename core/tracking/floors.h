#pragma once

#include "core/tracking/evidence.h"

// A hidden Markov chain over floors. Changing is easy at a link, and takes insistent signals anywhere else.

namespace waypost::tracking {

/// The shares after one more scan. `before` is empty at the start.
FloorShares nextFloors(const Venue& venue, const FloorShares& before, const Evidence& evidence);

/// The floor at the scan before `evidence`, given that the walker was on `floor` at this one.
uint32_t floorBefore(const Venue& venue, const FloorShares& before, const Evidence& evidence, uint32_t floor);

} // namespace waypost::tracking
