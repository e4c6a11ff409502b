#include "core/site/polygon.h"

namespace waypost {

Metres nearestOnSegment(Metres from, Metres to, Metres at)
{
    const Metres along = to - from;
    const double squared = along.dot(along);
    return squared > 0 ? from + along * std::clamp((at - from).dot(along) / squared, 0.0, 1.0) : from;
}

double distanceToLine(std::span<const Metres> points, Metres at)
{
    double nearest = Bounds::far;
    for (Metres from = points.front(); const Metres to : points) {
        nearest = std::min(nearest, (nearestOnSegment(from, to, at) - at).length());
        from = to;
    }
    return nearest;
}

double signedDistance(std::span<const Metres> polygon, Metres at)
{
    double nearest = Bounds::far;
    bool inside = false;
    Metres from = polygon.back();
    for (const Metres to : polygon) {
        nearest = std::min(nearest, (nearestOnSegment(from, to, at) - at).length());
        // Inside, a ray to the right crosses an odd number of edges.
        if ((from.y > at.y) != (to.y > at.y) && ((to - from).cross(at - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside ? -nearest : nearest;
}

Metres centroid(std::span<const Metres> polygon)
{
    const Metres origin = polygon.front(); // keeps the products small in map coordinates
    double area = 0;
    Metres moment;
    Metres sum;
    Metres from = polygon.back() - origin;
    for (const Metres corner : polygon) {
        const Metres to = corner - origin;
        area += from.cross(to);
        moment = moment + (from + to) * from.cross(to);
        sum = sum + to;
        from = to;
    }
    const auto corners = static_cast<double>(polygon.size());
    return origin + (std::abs(area) > 1e-9 ? moment * (1 / (3 * area)) : sum * (1 / corners));
}

Bounds boundsOf(std::span<const Metres> points)
{
    Bounds bounds;
    for (const Metres point : points) {
        bounds.include(point);
    }
    return bounds;
}

} // namespace waypost
