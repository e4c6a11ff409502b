#include "core/routing/destinations.h"
#include "core/routing/zone_search.h"
#include "core/sdk/boundary.h"

using namespace waypost;
using namespace waypost::boundary;

namespace {

/// A route for C, with all that it points into.
class OwnedRoute : public waypost_route {
public:
    OwnedRoute(Route route, const Venue& venue)
        : waypost_route{}, m_route(std::move(route)), m_floors(venue.floors)
    {
        for (const Position& corner : m_route.path) {
            m_path.push_back(positionFor(corner, m_floors[corner.floor]));
        }
        for (const Direction& direction : m_route.directions) {
            m_directions.push_back({manoeuvreNames.at(static_cast<size_t>(direction.manoeuvre)).data(),
                                    direction.text.c_str(), direction.corner, direction.metres});
        }
        static_cast<waypost_route&>(*this) = {m_route.metres, m_route.seconds,     m_path.data(),
                                              m_path.size(),  m_directions.data(), m_directions.size()};
    }

private:
    Route m_route;
    std::vector<Floor> m_floors;
    std::vector<waypost_position> m_path;
    std::vector<waypost_direction> m_directions;
};

Position positionFrom(const Venue& venue, const waypost_position& position)
{
    return spotOn(venue, {position.x, position.y}, position.floor ? position.floor : "");
}

/// `find(router, start)` gives the answer.
const waypost_route* routeFor(const Engine* engine, const waypost_position* from, const auto& find)
{
    const auto edition = required(engine, "engine")->edition();
    const Venue& venue = edition->model().venue();
    const auto latest = engine->latestFix();
    if (!from && !latest) {
        fail("There is no fix to start from yet: push a scan, or give a position");
    }
    RouteAnswer answer =
        find(edition->router(), from ? positionFrom(venue, *from) : spotOn(venue, latest->at, latest->floor));
    if (!answer.route) {
        throw Error(answer.refusal);
    }
    return new OwnedRoute(std::move(*answer.route), venue);
}

} // namespace

bool waypost_search(waypost_engine* engine, const char* text, void (*found)(void*, const waypost_zone*),
                    void* user)
{
    return guarded([&] {
        const auto edition = required(engine, "engine")->edition();
        const Venue& venue = edition->model().venue();
        for (const size_t match : searchZones(venue, required(text, "text"))) {
            const waypost_zone zone = zoneFor(venue.zones[match], venue.floors[venue.zones[match].floor]);
            required(found, "found")(user, &zone);
        }
    });
}

const waypost_route* waypost_route_to_place(waypost_engine* engine, const waypost_position* from,
                                            const char* place, bool step_free)
{
    return guarded([&] {
        return routeFor(engine, from, [&](const Router& router, const Position& start) {
            return routeToNamed(router, start, required(place, "place"), {step_free});
        });
    });
}

const waypost_route* waypost_route_to(waypost_engine* engine, const waypost_position* from,
                                      const waypost_position* to, bool step_free)
{
    return guarded([&] {
        return routeFor(engine, from, [&](const Router& router, const Position& start) {
            return router.route(start, positionFrom(router.venue(), *required(to, "to")), {step_free});
        });
    });
}

void waypost_free_route(const waypost_route* route)
{
    delete static_cast<const OwnedRoute*>(route);
}
