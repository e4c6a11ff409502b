#include "app/cli/venues.h"

#include "app/cli/offscreen.h"
#include "core/base/text.h"
#include "core/routing/destinations.h"
#include "core/routing/directions.h"
#include "core/routing/route_json.h"
#include "core/routing/zone_search.h"

namespace waypost::cli {
namespace {

void printDirections(const Route& route)
{
    for (size_t line = 0; const Direction& direction : route.directions) {
        fmt::print("{:2}. {}\n", ++line, direction.text);
    }
    const auto seconds = std::lround(route.seconds);
    fmt::print("{:.1f} m, about {}:{:02} min\n", route.metres, seconds / 60, seconds % 60);
}

std::string cutOffWords(const Venue& venue, const RouteAnswer& answer)
{
    std::string words;
    for (const auto& [floor, squareMetres, box] : cutOffAreas(answer)) {
        words += fmt::format("\nCut off on {}: {:.0f} m² within ({:.1f}, {:.1f}) to ({:.1f}, {:.1f})",
                             floorWords(venue.floors[floor]), squareMetres, box.low.x, box.low.y, box.high.x,
                             box.high.y);
    }
    return words;
}

} // namespace

std::shared_ptr<QApplication> planApplication(const Project& project)
{
    return project.plans.empty() || qApp ? nullptr : offscreenApplication();
}

Venue drawnVenue(const Project& project, const Task& task)
{
    const auto application = planApplication(project);
    return venueOf(project, task.silent());
}

std::optional<Position> spotIn(const Venue& venue, std::string_view text, std::string_view floor)
{
    const size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const size_t end = std::min(text.find_first_of(",@", comma + 1), text.size());
    const auto x = parseNumber(trimmed(text.substr(0, comma)));
    const auto y = parseNumber(trimmed(text.substr(comma + 1, end - comma - 1)));
    if (!x || !y) {
        return std::nullopt;
    }
    return spotOn(venue, {*x, *y}, end < text.size() ? text.substr(end + 1) : floor);
}

Position startIn(const Router& router, std::string_view text)
{
    const std::optional<Position> spot = spotIn(router.venue(), text);
    return spot ? *spot : startNamed(router, text);
}

void printRoute(const Venue& venue, const RouteAnswer& answer, bool asJson)
{
    if (asJson) {
        fmt::print("{}\n", routeJson(venue, answer));
    } else if (answer.route) {
        printDirections(*answer.route);
    }
    if (!answer.route) {
        fail("{}{}", answer.refusal, cutOffWords(venue, answer));
    }
    std::vector<bool> told(venue.floors.size());
    for (const Position& at : answer.route->path) {
        if (!venue.grounds[at.floor].isKnown() && !told[at.floor]) {
            told[at.floor] = true;
            fmt::print(stderr, "No walls are known on {}, so the route goes straight across it\n",
                       floorWords(venue.floors[at.floor]));
        }
    }
}

} // namespace waypost::cli
