#include "core/guide/route_line.h"

#include "core/site/polygon.h"

namespace waypost {

RouteLine::RouteLine(Route route) : m_route(std::move(route)), m_along{0}
{
    for (size_t corner = 1; corner < m_route.path.size(); ++corner) {
        m_along.push_back(m_along.back() + distance(m_route.path[corner - 1], m_route.path[corner]));
    }
}

size_t RouteLine::cornerAfter(double along) const
{
    return std::upper_bound(m_along.begin(), m_along.end() - 1, along) - m_along.begin();
}

Position RouteLine::at(double along) const
{
    const size_t corner = cornerAfter(along);
    if (corner == 0 || along >= length()) {
        return m_route.path[corner];
    }
    const Position& from = m_route.path[corner - 1];
    const Position& to = m_route.path[corner];
    const double share = (along - m_along[corner - 1]) / (m_along[corner] - m_along[corner - 1]);
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share),
            share < 0.5 ? from.floor : to.floor};
}

double RouteLine::levelReach(double along, double ahead) const
{
    for (size_t corner = std::max<size_t>(cornerAfter(along), 1) - 1; corner + 1 < m_along.size(); ++corner) {
        if (m_route.path[corner].floor != m_route.path[corner + 1].floor) {
            return std::min(along + ahead, m_along[corner]);
        }
    }
    return std::min(along + ahead, length());
}

RouteLine::Nearest RouteLine::nearest(const Position& at, double along) const
{
    // A leap along the route costs something too, so a stretch that doubles back does not steal the walker.
    const auto costOf = [along](const Nearest& spot) {
        return spot.distance + 0.15 * std::abs(spot.along - along);
    };
    Nearest best{along};
    for (size_t corner = 0; corner < m_along.size(); ++corner) {
        const size_t next = std::min(corner + 1, m_along.size() - 1);
        const Position& from = m_route.path[corner];
        const Position& to = m_route.path[next];
        if (at.floor < std::min(from.floor, to.floor) || at.floor > std::max(from.floor, to.floor)) {
            continue;
        }
        const Metres spot = nearestOnSegment(from.xy(), to.xy(), at.xy());
        const double run = horizontalDistance(from, to);
        double share = run > 0 ? (spot - from.xy()).length() / run : 0;
        if (from.floor != to.floor) { // only the floor tells how far a lift has come
            share = at.floor == to.floor ? 1 : at.floor == from.floor ? 0 : 0.5;
        }
        const Nearest candidate{std::lerp(m_along[corner], m_along[next], share), (spot - at.xy()).length()};
        if (costOf(candidate) < costOf(best)) {
            best = candidate;
        }
    }
    return best;
}

} // namespace waypost
