#include "core/routing/easing.h"

#include "core/site/polygon.h"

#include <array>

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

/// Without the corners that can be cut.
std::vector<Metres> tautPath(const Clearance& clearance, std::span<const Metres> path)
{
    std::vector<Metres> taut{path.front()};
    for (size_t i = 1; i < path.size(); ++i) {
        while (taut.size() > 1 && clearance.isClear(taut[taut.size() - 2], path[i])) {
            taut.pop_back();
        }
        if (path[i] != taut.back()) {
            taut.push_back(path[i]);
        }
    }
    return taut;
}

/// A turn by θ at a distance r from the wall's true corner has already cost 2·r·sin(θ/2), and r is up to a
/// cell and a half.
double lengthOnTrueCorners(std::span<const Metres> taut, double cellSize)
{
    double length = pathLength(taut);
    for (size_t i = 1; i + 1 < taut.size(); ++i) {
        length -= 1.5 * cellSize * (unitOf(taut[i + 1] - taut[i]) - unitOf(taut[i] - taut[i - 1])).length();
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

} // namespace

double pathLength(std::span<const Metres> path)
{
    double length = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        length += (path[i] - path[i - 1]).length();
    }
    return length;
}

std::vector<size_t> keyPoints(std::span<const Metres> path,
                              const std::function<bool(size_t, size_t)>& mayJoin)
{
    std::vector<size_t> kept{0};
    std::vector<size_t> ahead(path.size() > 1 ? 1 : 0, path.size() - 1);
    while (!ahead.empty()) {
        const size_t first = kept.back();
        const size_t last = ahead.back();
        if (last == first + 1 || mayJoin(first, last)) {
            // A split that was needed then may not be now.
            if (kept.size() > 1 && mayJoin(kept[kept.size() - 2], last)) {
                kept.pop_back();
            }
            kept.push_back(last);
            ahead.pop_back();
            continue;
        }
        std::pair<double, size_t> farthest;
        for (size_t i = first + 1; i < last; ++i) {
            const Metres off = nearestOnSegment(path[first], path[last], path[i]) - path[i];
            farthest = std::max(farthest, {off.dot(off), i});
        }
        ahead.push_back(farthest.second);
    }
    return kept;
}

std::vector<Metres> easedPath(const Clearance& clearance, std::span<const Metres> path)
{
    std::vector<Metres> taut = tautPath(clearance, path);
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

} // namespace waypost
