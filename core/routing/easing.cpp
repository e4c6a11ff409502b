#include "core/routing/easing.h"

#include "core/routing/polyline.h"
#include "core/site/polygon.h"

#include <array>
#include <numbers>

namespace waypost {
namespace {

constexpr std::array berths{0.7, 0.5, 0.35, 0.25, 0.15}; // metres from a wall, tried in turn
constexpr double longestDetour = 1.03;

Metres unitOf(Metres step)
{
    const double length = step.length();
    return length > 0 ? step * (1 / length) : step;
}

std::vector<Metres> pointsAt(std::span<const Metres> path, const std::vector<size_t>& indexes)
{
    std::vector<Metres> points;
    std::ranges::transform(indexes, std::back_inserter(points), [&](size_t i) { return path[i]; });
    return points;
}

/// Where a string from `from` to `to` comes to rest when it is let go at `via`: on the hull of the walls'
/// corners in that triangle.
std::vector<Metres> releasedString(const FloorMap& map, Metres from, Metres via, Metres to)
{
    const double side = (via - from).cross(to - via) > 0 ? 1 : -1;
    const auto isWithin = [&](Metres a, Metres b, Metres at) {
        return side * (b - a).cross(at - a) >= -1e-9;
    };
    const auto rowOf = [&](double y) { return map.ground().cellAt({0, y}).row; };
    const std::vector<Ground::Cell>& cells = map.corners.all();
    const int lastRow = rowOf(std::max({from.y, via.y, to.y}));
    std::vector<Metres> pegs;
    for (auto cell =
             std::ranges::lower_bound(cells, rowOf(std::min({from.y, via.y, to.y})), {}, &Ground::Cell::row);
         cell != cells.end() && cell->row <= lastRow; ++cell) {
        const Metres at = map.ground().centreOf(*cell);
        if (at != via && at != from && isWithin(from, via, at) && isWithin(via, to, at) &&
            isWithin(to, from, at)) {
            pegs.push_back(at);
        }
    }
    // Graham's scan about `from`.
    std::ranges::sort(pegs, std::greater(), [&](Metres at) { return (via - from).dot(unitOf(at - from)); });
    pegs.push_back(to);
    std::vector<Metres> hull{from};
    for (const Metres peg : pegs) {
        while (hull.size() > 1 &&
               side * (hull.back() - hull[hull.size() - 2]).cross(peg - hull.back()) <= 0) {
            hull.pop_back();
        }
        hull.push_back(peg);
    }
    return hull;
}

bool isClearPath(const Clearance& clearance, std::span<const Metres> path)
{
    return std::ranges::adjacent_find(path, [&](Metres a, Metres b) { return !clearance.isClear(a, b); }) ==
           path.end();
}

/// The search may turn at a corner that is near the right one. This finds the right ones.
std::vector<Metres> tautPath(const FloorMap& map, std::span<const Metres> path)
{
    std::vector<Metres> taut{path.front()};
    for (const Metres next : path.subspan(1)) {
        while (taut.size() > 1 && map.clearance.isClear(taut[taut.size() - 2], next)) {
            taut.pop_back();
        }
        if (taut.size() > 1) {
            const std::array held{taut[taut.size() - 2], taut.back(), next};
            const std::vector<Metres> released = releasedString(map, held[0], held[1], held[2]);
            if (pathLength(released) < pathLength(held) && isClearPath(map.clearance, released)) {
                taut.pop_back();
                taut.insert(taut.end(), released.begin() + 1, released.end() - 1);
            }
        }
        if (next != taut.back()) {
            taut.push_back(next);
        }
    }
    return taut;
}

/// A turn by θ at a distance r from the wall's true corner has already cost 2·r·sin(θ/2), and r is up to a
/// cell and a half along the diagonal.
double lengthOnTrueCorners(std::span<const Metres> taut, double cellSize)
{
    double length = pathLength(taut);
    for (size_t i = 1; i + 1 < taut.size(); ++i) {
        length -= 1.5 * std::numbers::sqrt2 * cellSize *
                  (unitOf(taut[i + 1] - taut[i]) - unitOf(taut[i] - taut[i - 1])).length();
    }
    return length;
}

std::vector<Metres> beadsAlong(std::span<const Metres> path, double spacing)
{
    std::vector<Metres> beads{path.front()};
    for (size_t i = 1; i < path.size(); ++i) {
        const Metres along = path[i] - path[i - 1];
        const auto count = static_cast<int>(std::ceil(along.length() / spacing));
        for (int bead = 1; bead < count; ++bead) {
            beads.push_back(path[i - 1] + along * (1.0 * bead / count));
        }
        beads.push_back(path[i]);
    }
    return beads;
}

/// Slides a bead across the path for as long as that gains room, up to the berth.
Metres slidAside(const Clearance& clearance, Metres bead, Metres across, double berth)
{
    const double stride = std::min(clearance.ground().cellSize() / 2, berth / 4);
    const Metres step =
        across *
        (clearance.room(bead + across * stride) > clearance.room(bead - across * stride) ? stride : -stride);
    double room = clearance.room(bead);
    while (room < berth) {
        const double next = clearance.room(bead + step);
        if (next < room + stride / 4) {
            break;
        }
        bead = bead + step;
        room = next;
    }
    return bead;
}

std::vector<Metres> withBerth(const Clearance& clearance, const std::vector<Metres>& beads, double berth)
{
    std::vector<Metres> moved = beads;
    std::vector<double> wanted(beads.size());
    for (size_t i = 1; i + 1 < beads.size(); ++i) {
        // An end that is close to a wall is left at a slant, with no sidestep.
        const auto nearEnd = [&](Metres end) { return clearance.room(end) + (beads[i] - end).length() / 4; };
        const double here = std::min({berth, nearEnd(beads.front()), nearEnd(beads.back())});
        if (clearance.room(beads[i]) < here) {
            const Metres along = unitOf(unitOf(beads[i + 1] - beads[i]) + unitOf(beads[i] - beads[i - 1]));
            const Metres aside = slidAside(clearance, beads[i], {along.y, -along.x}, here);
            if (clearance.isClear(moved[i - 1], aside) && clearance.isClear(aside, beads[i + 1])) {
                moved[i] = aside;
            }
        }
        wanted[i] = 0.75 * std::min(here, clearance.room(moved[i])); // the slack saves many corners
    }
    const auto mayJoin = [&](size_t first, size_t last) {
        if (!clearance.isClear(moved[first], moved[last])) {
            return false;
        }
        for (size_t i = first + 1; i < last; ++i) {
            if (clearance.room(nearestOnSegment(moved[first], moved[last], moved[i])) < wanted[i]) {
                return false;
            }
        }
        return true;
    };
    return pointsAt(moved, keyPoints(moved, mayJoin));
}

std::vector<Metres> easedPath(const FloorMap& map, std::span<const Metres> path)
{
    const Clearance& clearance = map.clearance;
    std::vector<Metres> taut = tautPath(map, tautPath(map, path));
    if (!clearance.ground().isKnown()) {
        return taut;
    }
    const double cellSize = clearance.ground().cellSize();
    const double longest = longestDetour * lengthOnTrueCorners(taut, cellSize);
    const std::vector<Metres> beads = beadsAlong(taut, 2 * cellSize);
    for (const double berth : berths) {
        if (std::vector<Metres> eased = withBerth(clearance, beads, berth); pathLength(eased) <= longest) {
            return eased;
        }
    }
    return taut;
}

} // namespace

std::vector<Leg> easedLegs(const Network& network, const Position& from, const Position& to,
                           const RouteOptions& options)
{
    std::vector<Leg> legs = network.search(from, to, options);
    for (Leg& leg : legs) {
        leg.path = easedPath(network.floor(leg.floor), leg.path);
    }
    return legs;
}

} // namespace waypost
