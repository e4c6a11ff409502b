#pragma once

#include "core/base/task.h"
#include "core/site/project.h"
#include "core/site/venue.h"

namespace waypost {

/// The floor's walkable space: what its plan shows, under the user's strokes. Not known if it has neither.
Ground groundOf(const Project& project, Uid floor, const Task& task = {});

/// Its floors are the project's, lowest first. It may draw plans, so keep it off the window's thread.
Venue venueOf(const Project& project, const Task& task = {});

/// Whether the two give the same venue, as far as can be told without making it.
bool haveSameVenue(const Project& a, const Project& b);

} // namespace waypost
