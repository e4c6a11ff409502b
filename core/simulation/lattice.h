#pragma once

#include "core/simulation/radio.h"

namespace waypost {

/// The part within earshot of an endless building, with an access point about every 14 m on each storey.
/// It stands in for a site that has no description. Because it is endless, what is heard at a spot does
/// not change as a project gains plans, floors or points.
RadioSite latticeAround(const Position& at);

} // namespace waypost
