#include "core/routing/footings.h"

#include "core/site/polygon.h"

#include <map>

namespace waypost {
namespace {

constexpr double farthestOffGround = 25; // metres
constexpr double equallyNear = 2;        // metres: a fix cannot tell which side of a wall it is on
constexpr double smallestRoom = 2;       // square metres: less is a gap in the drawing

/// Keeps each region's spot of least cost.
class Shortlist {
public:
    Shortlist(double z, uint32_t floor) : m_z(z), m_floor(floor) {}

    void offer(Metres at, uint32_t region, double cost)
    {
        auto& best = m_best.try_emplace(region, cost, at).first->second;
        best = cost < best.first ? std::pair(cost, at) : best;
    }

    std::vector<Footing> within(double slack) const
    {
        std::multimap<double, Footing> ranked;
        for (const auto& [region, best] : m_best) {
            ranked.emplace(best.first, Footing{{best.second.x, best.second.y, m_z, m_floor}, region});
        }
        std::vector<Footing> footings;
        for (const auto& [cost, footing] : ranked) {
            if (cost <= ranked.begin()->first + slack) {
                footings.push_back(footing);
            }
        }
        return footings;
    }

private:
    double m_z;
    uint32_t m_floor;
    std::map<uint32_t, std::pair<double, Metres>> m_best;
};

bool isRoom(const FloorMap& map, uint32_t region)
{
    return map.regions.all()[region].cells * std::pow(map.ground().cellSize(), 2) >= smallestRoom;
}

/// Samples the zone. None if most of it is closed.
std::vector<Footing> footingsInside(const FloorMap& map, const Venue::Zone& zone, double z)
{
    constexpr int samples = 24; // a side
    const Bounds box = boundsOf(zone.outline);
    const Metres middle = centroid(zone.outline);
    Shortlist list(z, zone.floor);
    int inside = 0;
    int open = 0;
    const auto sample = [&](Metres at) {
        const double depth = -signedDistance(zone.outline, at);
        inside += depth > 0 ? 1 : 0;
        if (depth > 0 && map.ground().isOpen(at)) {
            ++open;
            const double comfort = std::min({depth, map.clearance.room(at), 0.8});
            list.offer(at, map.regions.regionAt(map.ground().cellAt(at)),
                       (at - middle).length() - 4 * comfort);
        }
    };
    sample(middle);
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            sample(box.low +
                   Metres{box.size().x * (column + 0.5), box.size().y * (row + 0.5)} * (1.0 / samples));
        }
    }
    return 4 * open >= inside ? list.within(Bounds::far) : std::vector<Footing>();
}

/// Nothing says where the door is, so take the middle of a side on a wide passage.
std::vector<Footing> footingsInFront(const FloorMap& map, const Venue::Zone& zone, double z)
{
    constexpr double standOff = 0.7;
    constexpr double wideEnough = 2.5;
    const Metres middle = centroid(zone.outline);
    Shortlist list(z, zone.floor);
    Metres from = zone.outline.back();
    for (const Metres to : zone.outline) {
        const Metres along = to - from;
        const int steps = static_cast<int>(std::min(std::ceil(along.length() / 0.5), 200.0));
        for (int step = 0; step < steps; ++step) {
            const Metres edge = from + along * ((step + 0.5) / steps);
            for (const double side : {-1, 1}) {
                const Metres out = Metres{along.y, -along.x} * (side / along.length());
                if (const Metres at = edge + out * standOff; map.ground().isOpen(at)) {
                    const double width = std::min(map.clearance.room(edge + out * wideEnough), wideEnough);
                    list.offer(at, map.regions.regionAt(map.ground().cellAt(at)),
                               (at - middle).length() - 4 * (width + map.clearance.room(at)));
                }
            }
        }
        from = to;
    }
    std::vector<Footing> footings = list.within(Bounds::far);
    std::erase_if(footings, [&](const Footing& footing) { return !isRoom(map, footing.region); });
    return footings;
}

} // namespace

std::vector<Footing> footingsNear(const FloorMap& map, const Position& at)
{
    const Ground& ground = map.ground();
    if (!ground.isKnown()) {
        return {{at}};
    }
    if (!ground.bounds().grown(farthestOffGround).contains(at.xy())) {
        return {};
    }
    const Ground::Cell cell = ground.cellAt(at.xy());
    if (ground.isOpen(cell) && isRoom(map, map.regions.regionAt(cell))) {
        return {{at, map.regions.regionAt(cell)}};
    }
    Shortlist list(at.z, at.floor);
    double least = Bounds::far;
    for (const Regions::Run& run : map.regions.runs()) {
        const Metres spot = ground.centreOf({std::clamp(cell.column, run.first, run.end - 1), run.row});
        const double metres = (spot - at.xy()).length();
        if (metres <= least + equallyNear && isRoom(map, run.region)) {
            least = std::min(least, metres);
            list.offer(spot, run.region, metres);
        }
    }
    return list.within(equallyNear);
}

std::vector<Footing> zoneFootings(const FloorMap& map, const Venue::Zone& zone, double z)
{
    std::vector<Footing> footings;
    if (zone.isArea() && map.ground().isKnown()) {
        footings = footingsInside(map, zone, z);
        if (footings.empty()) {
            footings = footingsInFront(map, zone, z);
        }
    }
    const Metres middle = centroid(zone.outline);
    return footings.empty() ? footingsNear(map, {middle.x, middle.y, z, zone.floor}) : footings;
}

std::optional<Footing> landingFooting(const FloorMap& map, const Position& at)
{
    const std::vector<Footing> footings = footingsNear(map, at);
    const auto largest = std::ranges::max_element(
        footings, {}, [&](const Footing& footing) { return map.regions.all()[footing.region].cells; });
    return largest == footings.end() ? std::nullopt : std::optional(*largest);
}

} // namespace waypost
