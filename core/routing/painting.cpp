#include "core/routing/painting.h"

#include <optional>
#include <span>

namespace waypost {
namespace {

/// Sets the row's cells from the one at x = `from` to the one at x = `to`.
void paintSpan(Ground& ground, int row, double from, double to, bool open)
{
    const int last = std::min(ground.cellAt({to, 0}).column, ground.columns() - 1);
    for (int column = std::max(0, ground.cellAt({from, 0}).column); column <= last; ++column) {
        ground.setOpen({column, row}, open);
    }
}

/// The first and the last row of those that the heights span.
std::pair<int, int> rowsBetween(const Ground& ground, double low, double high)
{
    return {std::max(0, ground.cellAt({0, low}).row),
            std::min(ground.rows() - 1, ground.cellAt({0, high}).row)};
}

void paintInside(Ground& ground, std::span<const Metres> polygon, bool open)
{
    std::vector<std::pair<int, double>> crossings; // of each row's centre line
    Metres from = polygon.back();
    for (const Metres to : polygon) {
        const auto [first, last] = rowsBetween(ground, std::min(from.y, to.y), std::max(from.y, to.y));
        for (int row = first; row <= last; ++row) {
            if (const double y = ground.centreOf({0, row}).y; (from.y > y) != (to.y > y)) {
                crossings.emplace_back(row, std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
            }
        }
        from = to;
    }
    std::ranges::sort(crossings);
    const double half = ground.cellSize() / 2;
    for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
        paintSpan(ground, crossings[i].first, crossings[i].second + half, crossings[i + 1].second - half,
                  open);
    }
}

/// The x that the segment spans between two heights, if it gets there.
std::optional<std::pair<double, double>> spanBetween(Metres from, Metres to, double low, double high)
{
    if (std::max(from.y, to.y) < low || std::min(from.y, to.y) > high) {
        return std::nullopt;
    }
    const auto xAt = [&](Metres end) {
        const double y = std::clamp(end.y, low, high);
        return y == end.y ? end.x : std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
    };
    const double one = xAt(from);
    const double other = xAt(to);
    return std::pair(std::min(one, other), std::max(one, other));
}

/// The stretch of the level line at `y` that is within `radius` of the segment. Its ends lie on the discs
/// about the segment's ends, or on the two sides that join those.
Bounds stretchNear(Metres from, Metres to, double radius, double y)
{
    Bounds stretch;
    for (const Metres end : {from, to}) {
        if (const double squared = radius * radius - (y - end.y) * (y - end.y); squared >= 0) {
            stretch.include(Metres{end.x - std::sqrt(squared), y});
            stretch.include(Metres{end.x + std::sqrt(squared), y});
        }
    }
    if (const Metres along = to - from; along.y != 0) {
        for (const double side : {-radius, radius}) {
            const Metres start = from + Metres{along.y, -along.x} * (side / along.length());
            if (const double share = (y - start.y) / along.y; share >= 0 && share <= 1) {
                stretch.include(start + along * share);
            }
        }
    }
    return stretch;
}

void paintSegment(Ground& ground, Metres from, Metres to, double radius, bool open)
{
    const double half = ground.cellSize() / 2;
    const auto [first, last] =
        rowsBetween(ground, std::min(from.y, to.y) - radius, std::max(from.y, to.y) + radius);
    for (int row = first; row <= last; ++row) {
        const double y = ground.centreOf({0, row}).y;
        if (const auto touched =
                open ? std::nullopt : spanBetween(from, to, y - half * 1.001, y + half * 1.001)) {
            paintSpan(ground, row, touched->first, touched->second, open);
        }
        if (const Bounds near = radius > 0 ? stretchNear(from, to, radius, y) : Bounds(); !near.empty()) {
            paintSpan(ground, row, near.low.x + half, near.high.x - half, open);
        }
    }
}

} // namespace

Ground groundOver(const Bounds& bounds)
{
    constexpr double comfortable = 2e6; // cells
    constexpr double most = 16e6;
    constexpr double coarsestForDoors = 0.25; // metres
    const Metres size = bounds.size();
    const auto cellsOf = [&](double side) { return (size.x / side + 2) * (size.y / side + 2); };
    double side = 0.1;
    while (cellsOf(side) > (side < coarsestForDoors - 0.01 ? comfortable : most)) {
        side = side < coarsestForDoors - 0.01 ? side + 0.05 : side * 2;
    }
    const Metres origin = Metres{std::floor(bounds.low.x / side), std::floor(bounds.low.y / side)} * side;
    const auto count = [&](double length) { return std::max(1, static_cast<int>(std::ceil(length / side))); };
    return {origin, side, count(bounds.high.x - origin.x), count(bounds.high.y - origin.y)};
}

void paint(Ground& ground, const Stroke& stroke)
{
    const bool open = !stroke.blocks;
    if (stroke.filled) {
        paintInside(ground, stroke.points, open);
        if (open && stroke.width == 0) {
            return;
        }
    }
    // An opening must be wide enough to join its cells side to side.
    const double radius = std::max(stroke.width / 2, open ? ground.cellSize() * 0.75 : 0);
    Metres from = stroke.filled ? stroke.points.back() : stroke.points.front();
    for (const Metres to : stroke.points) {
        paintSegment(ground, from, to, radius, open);
        from = to;
    }
}

} // namespace waypost
