#pragma once

#include "core/base/clock.h"
#include "core/guide/named_spot.h"
#include "core/guide/route_line.h"
#include "core/methods/fix.h"

namespace waypost {

/// How the way to a goal stands. With neither a line nor a refusal, it waits for a first fix.
struct RouteProgress {
    NamedSpot goal;
    std::shared_ptr<const RouteLine> line;
    std::shared_ptr<const RouteAnswer> refusal;
    bool isPreview = false; ///< it starts at a chosen place, and follows nobody
    double along = 0;
    bool hasArrived = false;
    int reroutes = 0;

    // These need a line.

    /// Indexes the route's directions.
    size_t nextDirection() const;
    double metresToNext() const;
    double metresLeft() const { return shareLeft() * line->route().metres; }
    double secondsLeft() const { return shareLeft() * line->route().seconds; }
    double shareLeft() const
    {
        return hasArrived || along >= line->length() ? 0 : 1 - along / line->length();
    }
};

/// Leads one walker to a goal by their fixes, and finds a new route when they stray.
class Navigator {
public:
    /// Given a `start`, it only previews the route from there.
    Navigator(Router router, NamedSpot goal, RouteOptions options,
              const std::optional<NamedSpot>& start = {});

    const RouteProgress& progress() const { return m_progress; }
    /// The fix indexes the router's floors.
    void update(Timestamp time, const Fix& fix);

private:
    void plan(const Position& from);
    void watchForArrival(Timestamp time, const Fix& fix);

    Router m_router;
    RouteOptions m_options;
    RouteProgress m_progress;
    std::optional<Timestamp> m_astraySince;
    std::optional<Timestamp> m_nearSince;
};

} // namespace waypost
