#include "core/routing/route_json.h"

#include "core/routing/regions.h"

#include <nlohmann/json.hpp>

namespace waypost {
namespace {

using RouteJson = nlohmann::ordered_json;

double toThousandths(double value)
{
    return std::round(value * 1000) / 1000;
}

RouteJson jsonOfRoute(const Venue& venue, const Route& route)
{
    RouteJson json{
        {"found", true}, {"metres", toThousandths(route.metres)}, {"seconds", toThousandths(route.seconds)}};
    for (const Position& at : route.path) {
        json["path"].push_back({{"x", toThousandths(at.x)},
                                {"y", toThousandths(at.y)},
                                {"z", toThousandths(at.z)},
                                {"floor", venue.floors[at.floor].name}});
    }
    for (const Direction& direction : route.directions) {
        json["directions"].push_back(
            {{"manoeuvre", manoeuvreNames.at(static_cast<size_t>(direction.manoeuvre))},
             {"corner", direction.corner},
             {"metres", toThousandths(direction.metres)},
             {"text", direction.text}});
    }
    return json;
}

RouteJson jsonOfRefusal(const Venue& venue, const RouteAnswer& answer)
{
    RouteJson areas = RouteJson::array();
    for (const auto& [floor, squareMetres, bounds] : cutOffAreas(answer)) {
        areas.push_back({{"floor", venue.floors[floor].name},
                         {"square_metres", toThousandths(squareMetres)},
                         {"bounds",
                          {toThousandths(bounds.low.x), toThousandths(bounds.low.y),
                           toThousandths(bounds.high.x), toThousandths(bounds.high.y)}}});
    }
    return {{"found", false}, {"reason", answer.refusal}, {"cut_off", areas}};
}

} // namespace

std::string routeJson(const Venue& venue, const RouteAnswer& answer)
{
    const RouteJson json = answer.route ? jsonOfRoute(venue, *answer.route) : jsonOfRefusal(venue, answer);
    return json.dump(-1, ' ', false, RouteJson::error_handler_t::replace); // a name may be any bytes
}

std::vector<CutOffArea> cutOffAreas(const RouteAnswer& answer)
{
    std::vector<CutOffArea> areas;
    for (uint32_t floor = 0; floor < answer.cutOff.size(); ++floor) {
        const Regions regions(answer.cutOff[floor]);
        CutOffArea area{floor, regions.squareMetres()};
        for (const Regions::Region& region : regions.all()) {
            area.bounds.include(region.bounds);
        }
        if (!area.bounds.empty()) {
            areas.push_back(area);
        }
    }
    return areas;
}

} // namespace waypost
