#include "core/layout/keyholes.h"

#include "core/base/error.h"
#include "core/site/polygon.h"

namespace waypost {
namespace {

constexpr size_t mostHoles = 5000;

/// It may touch the area's edge at one corner. A ring in a hole is an island.
bool isHoleOf(const HoledArea& area, std::span<const Metres> ring)
{
    const auto isWithin = [&](const std::vector<Metres>& around) {
        return boundsOf(around).contains(ring[0]) &&
               std::min(signedDistance(around, ring[0]), signedDistance(around, ring[1])) < -1e-6;
    };
    return ring.size() >= 3 && isWithin(area.outer) && std::ranges::none_of(area.holes, isWithin);
}

bool isAnticlockwise(std::span<const Metres> ring)
{
    double area = 0;
    for (size_t i = 2; i < ring.size(); ++i) {
        area += (ring[i - 1] - ring[0]).cross(ring[i] - ring[0]);
    }
    return area > 0;
}

/// The slit runs to the right, from the hole's first corner to the nearest side of the outline.
void cutIn(std::vector<Metres>& outline, std::vector<Metres> hole)
{
    const Metres mouth = hole.front();
    double nearest = Bounds::far;
    size_t side = 0;
    Metres from = outline.back();
    for (size_t i = 0; i < outline.size(); from = outline[i++]) {
        const Metres to = outline[i];
        if (from.y != to.y && std::min(from.y, to.y) <= mouth.y && mouth.y <= std::max(from.y, to.y)) {
            const double x = std::lerp(from.x, to.x, (mouth.y - from.y) / (to.y - from.y));
            if (x >= mouth.x - 1e-9 && x < nearest) {
                nearest = x;
                side = i;
            }
        }
    }
    // A hole that was drawn carelessly may jut out, and have no side to its right.
    const Metres gate = nearest < Bounds::far ? Metres{nearest, mouth.y} : outline.back();
    hole.insert(hole.begin(), gate);
    hole.insert(hole.end(), {mouth, gate});
    outline.insert(outline.begin() + static_cast<ptrdiff_t>(side), hole.begin(), hole.end());
}

} // namespace

std::vector<HoledArea> areasOf(std::span<const std::vector<Metres>> rings)
{
    std::vector<HoledArea> areas;
    for (std::vector<Metres> ring : rings) {
        if (ring.size() > 1 && ring.front() == ring.back()) {
            ring.pop_back();
        }
        if (areas.empty() || !isHoleOf(areas.back(), ring)) {
            areas.push_back({std::move(ring)});
        } else if (areas.back().holes.size() < mostHoles) {
            areas.back().holes.push_back(std::move(ring));
        } else {
            fail("a polygon has more holes than the limit of {}", mostHoles);
        }
    }
    return areas;
}

std::vector<Metres> keyholeOutline(const HoledArea& area)
{
    std::vector<std::vector<Metres>> holes = area.holes;
    const bool outerTurn = isAnticlockwise(area.outer);
    for (std::vector<Metres>& hole : holes) {
        if (isAnticlockwise(hole) == outerTurn) {
            std::ranges::reverse(hole);
        }
        std::ranges::rotate(hole, std::ranges::max_element(hole, {}, &Metres::x));
    }
    // From the right, so that no slit crosses a hole that is yet to come.
    std::ranges::sort(holes, std::greater(), [](const std::vector<Metres>& hole) { return hole[0].x; });
    std::vector<Metres> outline = area.outer;
    for (std::vector<Metres>& hole : holes) {
        cutIn(outline, std::move(hole));
    }
    return outline;
}

} // namespace waypost
