#include "core/layout/venue_of.h"

namespace waypost {

Venue venueOf(const Project& project, const Task& task)
{
    Venue venue{.floors = project.floorsByHeight()};
    std::unordered_map<Uid, uint32_t> numbers;
    for (const Floor& floor : venue.floors) {
        numbers.emplace(floor.id, venue.grounds.size());
        venue.grounds.push_back(groundOf(project, floor.id, task.silent()));
    }
    for (const Zone& zone : project.zones) {
        venue.zones.push_back({zone.id, numbers.at(zone.floor), zone.name, zone.category, zone.message,
                               zone.safe, zone.outline});
    }
    for (const Link& link : project.links) {
        std::vector<Position> landings;
        for (const Landing& landing : link.landings) {
            landings.push_back(venue.positionOf(landing.at, numbers.at(landing.floor)));
        }
        std::ranges::sort(landings, {}, &Position::floor);
        venue.links.push_back({link.name, link.kind, std::move(landings)});
    }
    return venue;
}

bool haveSameVenue(const Project& a, const Project& b)
{
    return a.floors == b.floors && a.plans == b.plans && a.strokes == b.strokes && a.zones == b.zones &&
           a.links == b.links;
}

} // namespace waypost
