#pragma once

#include "core/simulation/radio.h"

namespace waypost {

/// The part within earshot of an endless building, with an access point about every 14 m on each storey.
/// It stands in for a site that has no description. Because it is endless, what is heard at a spot does
/// not change as a project gains plans, floors or points.
RadioSite latticeAround(const Position& at);

/// Metres from one of its square cells to the next. Each has one access point.
constexpr double latticePitch = 14;

/// The part that stands on the cells from (0, 0) to (side - 1, side - 1), on the storeys from 0. Its
/// transmitters are listed by storey, then row, then column.
RadioSite latticeBlock(int side, int storeys);

} // namespace waypost
