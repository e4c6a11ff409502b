#include "core/routing/aisles.h"

#include "core/routing/easing.h"
#include "core/routing/footings.h"
#include "core/routing/painting.h"
#include "core/site/bays.h"

namespace waypost {

Aisles::Aisles(const Venue& venue, const Task& task)
{
    constexpr double overhang = 0.4; // metres: it also shuts the strip between two rows
    const auto holdsCar = [&](const Venue::Zone& zone) {
        return isBay(zone.category) && zone.isArea() && venue.grounds[zone.floor].isKnown();
    };
    if (std::ranges::none_of(venue.zones, holdsCar)) {
        return;
    }
    Venue full{.floors = venue.floors, .grounds = venue.grounds, .links = venue.links};
    for (const Venue::Zone& zone : venue.zones) {
        if (holdsCar(zone)) {
            task.checkpoint();
            paint(full.grounds[zone.floor], {.filled = true, .width = 2 * overhang, .points = zone.outline});
        }
    }
    m_network.emplace(std::move(full), task);
}

std::vector<Leg> Aisles::legsBetween(const Network& whole, const Position& from, const Position& to,
                                     const RouteOptions& options) const
{
    constexpr double fewSteps = 5; // metres
    const auto sees = [&](const Position& a, const Position& b) {
        return a.floor == b.floor && whole.floor(a.floor).clearance.isClear(a.xy(), b.xy());
    };
    if (!m_network || (distance(from, to) <= fewSteps && sees(from, to))) {
        return {};
    }
    const auto exitsOf = [&](const Position& end) {
        std::vector<Footing> exits = footingsNear(m_network->floor(end.floor), end);
        std::erase_if(exits, [&](const Footing& exit) { return !sees(end, exit.at); });
        return exits;
    };
    const auto ends = m_network->joined(exitsOf(from), exitsOf(to), options);
    if (!ends) {
        return {};
    }
    std::vector<Leg> legs = easedLegs(*m_network, ends->first, ends->second, options);
    if (ends->first != from) {
        legs.front().path.insert(legs.front().path.begin(), from.xy());
    }
    if (ends->second != to) {
        legs.back().path.push_back(to.xy());
    }
    return legs;
}

} // namespace waypost
