#pragma once

#include "core/routing/router.h"

// Routes by what a person typed: a zone as `zoneNamed` finds it or, if no zone matches, a link's landing.
// Each throws an Error that lists the candidates if there is none, or several.

namespace waypost {

/// The venue's floors, with a place for each landing, so that links can be searched as zones are. It has the
/// link's name, and its kind for a category.
Venue landingPlaces(const Venue& venue);

/// Where a route from there starts.
Position startNamed(const Router& router, std::string_view text);

/// Of a link's landings, the one on the floor of `from` is meant, unless the text names another.
RouteAnswer routeToNamed(const Router& router, const Position& from, std::string_view text,
                         const RouteOptions& options = {});

} // namespace waypost
