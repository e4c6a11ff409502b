#pragma once

#include "core/base/task.h"
#include "core/routing/route.h"

#include <memory>

namespace waypost {

/// Finds natural routes through a venue. Making one is the slow part. It is immutable and cheap to copy, and
/// any number of threads may use it at once.
class Router {
public:
    explicit Router(Venue venue, const Task& task = {});

    const Venue& venue() const;

    /// An end that lies in a wall, as a fix may, moves to the nearest walkable spot. A floor whose
    /// ground is not known is crossed in a straight line.
    RouteAnswer route(const Position& from, const Position& to, const RouteOptions& options = {}) const;
    /// `zone` indexes the venue's. Where the zone itself cannot be entered, the route ends at its front.
    RouteAnswer routeToZone(const Position& from, size_t zone, const RouteOptions& options = {}) const;
    /// Where a route from the zone starts: in it, or at its front.
    Position positionAt(size_t zone) const;

private:
    struct Graph;

    std::shared_ptr<const Graph> m_graph;
};

} // namespace waypost
