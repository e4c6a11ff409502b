#pragma once

#include "core/site/project.h"

#include <functional>

// Edits that keep strokes, zones, links and visits consistent.

namespace waypost {

/// With its visits.
void eraseZone(Project& project, Uid zone);

/// The floor's strokes, zones and landings, with the links that this leaves without a landing.
void eraseLayout(Project& project, Uid floor);

/// Calls `move` on each corner and landing of the floor.
void moveLayout(Project& project, Uid floor, const std::function<Metres(Metres)>& move);

} // namespace waypost
