#include "app/cli/commands.h"
#include "app/cli/venues.h"
#include "core/methods/model.h"
#include "core/routing/destinations.h"
#include "core/storage/project_file.h"

namespace waypost::cli {
namespace {

void runRoute(const Arguments& arguments, const Task& task)
{
    const Path path = arguments.text("SITE");
    const Router router(ProjectFile::isDatabase(path)
                            ? drawnVenue(ProjectFile(path, ProjectFile::Access::Read).load(), task)
                            : Model::load(path).venue());
    const Venue& venue = router.venue();
    const std::string to = arguments.text("--to");
    const Position start = startIn(router, arguments.text("--from"));
    const std::optional<Position> goal = spotIn(venue, to);
    const RouteOptions options{.stepFree = arguments.has("--step-free")};
    const RouteAnswer answer =
        goal ? router.route(start, *goal, options) : routeToNamed(router, start, to, options);

    printRoute(venue, answer, arguments.has("--json"));
}

} // namespace

Command routeCommand()
{
    return {
        "route",
        "Give directions from one place to another",
        {{"SITE", "PROJECT|MODEL", "A .waypost or .wpm file", true},
         {"--from", "PLACE", "A zone's or link's NAME or NAME@FLOOR, or X,Y or X,Y@FLOOR in metres", true},
         {"--to", "PLACE", "The same", true},
         {"--step-free", "", "Use lifts and ramps, but no stairs"},
         {"--json", "", "Print the path and the directions as JSON"}},
        runRoute};
}

} // namespace waypost::cli
