#include "core/site/venue.h"

#include "core/site/scan_table.h"

namespace waypost {

Venue Venue::startingWith(std::span<const Floor> first) const
{
    Venue next{{first.begin(), first.end()}, {}, zones, links};
    const std::vector<uint32_t> numbers = internAll(floors, next.floors);
    next.grounds.resize(next.floors.size());
    for (size_t floor = 0; floor < floors.size(); ++floor) {
        next.floors[numbers[floor]] = floors[floor];
        next.grounds[numbers[floor]] = grounds[floor];
    }
    for (Zone& zone : next.zones) {
        zone.floor = numbers[zone.floor];
    }
    for (Link& link : next.links) {
        for (Position& landing : link.landings) {
            landing.floor = numbers[landing.floor];
        }
    }
    return next;
}

bool Venue::isValid() const
{
    using std::ranges::all_of;
    const auto isLanding = [&](const Position& at) {
        return at.floor < floors.size() && isWithinReach(at.xy()) && isWithinReach({at.z, 0});
    };
    const auto isZone = [&](const Zone& zone) {
        return zone.floor < floors.size() && !zone.outline.empty() && all_of(zone.outline, isWithinReach);
    };
    const auto isLink = [&](const Link& link) {
        return link.kind <= LinkKind::Ramp && all_of(link.landings, isLanding);
    };
    return grounds.size() == floors.size() && all_of(grounds, &Ground::isValid) && all_of(zones, isZone) &&
           all_of(links, isLink) &&
           all_of(floors, [](const Floor& floor) { return isWithinReach({floor.z, 0}); });
}

} // namespace waypost
