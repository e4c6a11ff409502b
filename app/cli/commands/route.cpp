#include "app/cli/commands.h"
#include "app/cli/venues.h"
#include "core/methods/model.h"
#include "core/routing/directions.h"
#include "core/routing/route_json.h"
#include "core/routing/router.h"
#include "core/routing/zone_search.h"
#include "core/storage/project_file.h"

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

void runRoute(const Arguments& arguments, const Task& task)
{
    const Path path = arguments.text("SITE");
    const Router router(ProjectFile::isDatabase(path)
                            ? drawnVenue(ProjectFile(path, ProjectFile::Access::Read).load(), task)
                            : Model::load(path).venue());
    const Venue& venue = router.venue();
    const std::string from = arguments.text("--from");
    const std::string to = arguments.text("--to");
    const std::optional<Position> spot = spotIn(venue, from);
    const Position start = spot ? *spot : router.positionAt(zoneNamed(venue, from));
    const std::optional<Position> goal = spotIn(venue, to);
    const RouteOptions options{.stepFree = arguments.has("--step-free")};
    const RouteAnswer answer =
        goal ? router.route(start, *goal, options) : router.routeToZone(start, zoneNamed(venue, to), options);

    if (arguments.has("--json")) {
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

} // namespace

Command routeCommand()
{
    return {"route",
            "Give directions from one place to another",
            {{"SITE", "PROJECT|MODEL", "A .waypost or .wpm file", true},
             {"--from", "PLACE", "A zone's NAME or NAME@FLOOR, or X,Y or X,Y@FLOOR in metres", true},
             {"--to", "PLACE", "The same", true},
             {"--step-free", "", "Use lifts and ramps, but no stairs"},
             {"--json", "", "Print the path and the directions as JSON"}},
            runRoute};
}

} // namespace waypost::cli
