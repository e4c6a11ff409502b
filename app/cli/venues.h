#pragma once

#include "core/layout/venue_of.h"
#include "core/routing/router.h"

class QApplication;

namespace waypost::cli {

/// What it takes to draw the project's plans, unless it has none or that exists already.
std::shared_ptr<QApplication> planApplication(const Project& project);

/// `venueOf`, with what it takes to draw plans on the command line.
Venue drawnVenue(const Project& project, const Task& task);

/// The spot that "X,Y", "X,Y@FLOOR" or "X,Y,FLOOR" means. None if the text is not of that form.
/// `floor` stands in for one that it does not name.
std::optional<Position> spotIn(const Venue& venue, std::string_view text, std::string_view floor = {});

/// Where a route from that spot, or from the zone or link of that name, starts.
Position startIn(const Router& router, std::string_view text);

/// Throws the refusal, if there is no route.
void printRoute(const Venue& venue, const RouteAnswer& answer, bool asJson);

} // namespace waypost::cli
