#pragma once

#include "core/site/venue.h"

namespace waypost {

/// The zones whose name or category matches what a person typed, best first.
std::vector<size_t> searchZones(const Venue& venue, std::string_view text);

/// The one zone that `text` means. Throws an Error that lists the candidates if there is none, or several.
size_t zoneNamed(const Venue& venue, std::string_view text);

} // namespace waypost
