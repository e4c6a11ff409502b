#pragma once

#include "core/base/files.h"
#include "core/layout/layout.h"

// Walls, zones and links as GeoJSON in the site's metres. docs/routes.md describes the file.

namespace waypost {

std::string layoutGeoJson(const Project& project);

/// The file's bytes, within the limit of a plan's.
std::string readLayoutFile(const Path& path);

/// Adds what the project lacks, floors included, and gives the zones that it has the file's details.
/// Features that name no floor go on `floor`, if that is not None. `name` is the file's, for messages.
LayoutCount importLayout(Project& project, std::string_view name, const std::string& bytes, Uid floor);

} // namespace waypost
