#pragma once

#include "core/site/venue.h"

namespace waypost {

/// The zones whose name or category matches what a person typed, best first: the whole name, its start, the
/// starts of its words, the category, then any part. Letter case, accents, punctuation and a number's leading
/// zeros do not matter. "name@floor" keeps to a floor, and "name#2" takes the second match. No text gives
/// all.
std::vector<size_t> searchZones(const Venue& venue, std::string_view text);

/// The one zone that `text` means. Throws an Error that lists the candidates if there is none, or several.
size_t zoneNamed(const Venue& venue, std::string_view text);

/// A spot on the floor of this name, which may be left out if there is only one. Throws an Error if there is
/// no such floor or spot.
Position spotOn(const Venue& venue, Metres at, std::string_view floorName);

} // namespace waypost
