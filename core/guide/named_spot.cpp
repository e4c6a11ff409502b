#include "core/guide/named_spot.h"

#include "core/site/polygon.h"

namespace waypost {
namespace {

std::optional<size_t> zoneIndexOf(const Venue& venue, Uid zone)
{
    const auto found = std::ranges::find(venue.zones, zone, &Venue::Zone::id);
    return zone == Uid::None || found == venue.zones.end()
               ? std::nullopt
               : std::optional<size_t>(found - venue.zones.begin());
}

} // namespace

NamedSpot NamedSpot::of(const Venue& venue, size_t zone)
{
    const Venue::Zone& meant = venue.zones[zone];
    return {meant.name, venue.floors[meant.floor].id, centroid(meant.outline), meant.id};
}

NamedSpot NamedSpot::of(const Venue& venue, const Position& at)
{
    return {.floor = venue.floors[at.floor].id, .at = at.xy()};
}

NamedSpot NamedSpot::near(const Venue& venue, Uid floor, Metres at)
{
    NamedSpot spot{.floor = floor, .at = at};
    double smallest = Bounds::far;
    for (const Venue::Zone& zone : venue.zones) {
        const double size = boundsOf(zone.outline).size().length();
        if (venue.floors[zone.floor].id == floor && size < smallest &&
            signedDistance(zone.outline, at) <= 0) {
            const Ground& ground = venue.grounds[zone.floor];
            smallest = size;
            spot.name = zone.name;
            spot.zone = ground.isKnown() && !ground.isOpen(at) ? zone.id : Uid::None; // to its front
        }
    }
    return spot;
}

std::optional<Position> NamedSpot::positionIn(const Venue& venue) const
{
    const auto found = std::ranges::find(venue.floors, floor, &Floor::id);
    return found == venue.floors.end() ? std::nullopt
                                       : std::optional(venue.positionOf(at, found - venue.floors.begin()));
}

std::optional<Position> startAt(const Router& router, const NamedSpot& spot)
{
    const auto zone = zoneIndexOf(router.venue(), spot.zone);
    return zone ? router.positionAt(*zone) : spot.positionIn(router.venue());
}

RouteAnswer routeTo(const Router& router, const Position& from, const NamedSpot& goal,
                    const RouteOptions& options)
{
    if (const auto zone = zoneIndexOf(router.venue(), goal.zone)) {
        return router.routeToZone(from, *zone, options);
    }
    const auto to = goal.positionIn(router.venue());
    return to ? router.route(from, *to, options)
              : RouteAnswer{.refusal = "There is no route: the destination's floor is gone"};
}

} // namespace waypost
