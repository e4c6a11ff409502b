#pragma once

#include "core/layout/venue_of.h"

namespace waypost::cli {

/// `venueOf`, with what it takes to draw plans on the command line.
Venue drawnVenue(const Project& project, const Task& task);

/// The spot that "X,Y", "X,Y@FLOOR" or "X,Y,FLOOR" means. None if the text is not of that form.
std::optional<Position> spotIn(const Venue& venue, std::string_view text);

} // namespace waypost::cli
