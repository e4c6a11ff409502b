#pragma once

#include "core/routing/route.h"

namespace waypost {

/// One JSON object, as docs/routes.md describes it. Floors go by name.
std::string routeJson(const Venue& venue, const RouteAnswer& answer);

/// The part of one floor that a refused route could not get to.
struct CutOffArea {
    uint32_t floor = 0;
    double squareMetres = 0;
    Bounds bounds;
};

std::vector<CutOffArea> cutOffAreas(const RouteAnswer& answer);

} // namespace waypost
