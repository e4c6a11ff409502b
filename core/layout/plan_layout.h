#pragma once

#include "core/base/files.h"
#include "core/layout/layout.h"

// What a GeoJSON plan says of walls and zones.

namespace waypost {

/// The plan's walkable space, as strokes of which the first covers the plan, and its named shapes as zones.
/// Empty for any other kind of plan.
Layout layoutOf(const Plan& plan);

/// What to add to a project along with a plan that was read from this file. For GeoJSON that is its zones.
/// For a floor_image.png it is the walls and zones of the geojson_map.json beside it.
Layout layoutBroughtBy(const Path& file, const Plan& plan);

/// Adds the zones of the floor's GeoJSON plan that it lacks. Throws if it has no such plan.
LayoutCount takeZones(Project& project, Uid floor);

} // namespace waypost
