#include "core/routing/destinations.h"

#include "core/routing/zone_search.h"

namespace waypost {
namespace {

std::optional<Venue::Zone> landingNamed(const Venue& venue, std::string_view text,
                                        std::optional<uint32_t> likelyFloor)
{
    const Venue everywhere = landingPlaces(venue);
    if (searchZones(everywhere, text).empty() || !searchZones(venue, text).empty()) {
        return std::nullopt;
    }
    Venue nearby = everywhere;
    std::erase_if(nearby.zones, [&](const Venue::Zone& place) { return place.floor != likelyFloor; });
    const Venue& meant = searchZones(nearby, text).empty() ? everywhere : nearby;
    return meant.zones[zoneNamed(meant, text)];
}

} // namespace

Venue landingPlaces(const Venue& venue)
{
    Venue places{.floors = venue.floors};
    for (const Venue::Link& link : venue.links) {
        const std::string kind(linkKindName(link.kind));
        for (const Position& landing : link.landings) {
            places.zones.push_back({.floor = landing.floor,
                                    .name = link.name.empty() ? kind : link.name,
                                    .category = kind,
                                    .outline = {landing.xy()}});
        }
    }
    return places;
}

Position startNamed(const Router& router, std::string_view text)
{
    const Venue& venue = router.venue();
    const auto landing = landingNamed(venue, text, std::nullopt);
    return landing ? venue.positionOf(landing->outline[0], landing->floor)
                   : router.positionAt(zoneNamed(venue, text));
}

RouteAnswer routeToNamed(const Router& router, const Position& from, std::string_view text,
                         const RouteOptions& options)
{
    const Venue& venue = router.venue();
    const auto landing = landingNamed(venue, text, from.floor);
    return landing ? router.route(from, venue.positionOf(landing->outline[0], landing->floor), options)
                   : router.routeToZone(from, zoneNamed(venue, text), options);
}

} // namespace waypost
