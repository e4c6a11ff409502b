#pragma once

#include "core/routing/route.h"

namespace waypost {

/// A route, addressed by the metres walked along it.
class RouteLine {
public:
    struct Nearest {
        double along = 0;
        double distance = Bounds::far;
    };

    explicit RouteLine(Route route);

    const Route& route() const { return m_route; }
    double length() const { return m_along.back(); }
    double alongAt(size_t corner) const { return m_along[corner]; }
    /// The first corner beyond this point, or else the last.
    size_t cornerAfter(double along) const;
    /// On a link, the floor is that of the nearer end.
    Position at(double along) const;
    /// As far as one gets within `ahead` metres of `along`, without starting on a link.
    double levelReach(double along, double ahead) const;

    /// The spot of the route for a walker who is now at `at`, and was lately at `along`.
    Nearest nearest(const Position& at, double along) const;

private:
    Route m_route;
    std::vector<double> m_along; ///< at each corner
};

} // namespace waypost
