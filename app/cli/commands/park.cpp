#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/project_edit.h"
#include "app/cli/sources.h"
#include "app/cli/venues.h"
#include "core/guide/guide_model.h"
#include "core/guide/named_spot.h"
#include "core/guide/parking.h"
#include "core/routing/directions.h"
#include "core/routing/zone_search.h"

#include <fmt/chrono.h>

namespace waypost::cli {
namespace {

ParkedCar carAsTold(const Arguments& arguments, const Project& project, const Task& task)
{
    const bool corrects = arguments.has("--correct");
    if (corrects && !parkedCar(project)) {
        fail("There is no parked car to correct: park one with --at or --scans");
    }
    const Venue venue = drawnVenue(project, task);
    const std::string place = arguments.text(corrects ? "--correct" : "--at");
    const std::optional<Position> at = spotIn(venue, place);
    const NamedSpot spot = at ? NamedSpot::of(venue, *at) : NamedSpot::of(venue, zoneNamed(venue, place));
    return corrects ? correctedCar(*parkedCar(project), spot.floor, spot.at)
                    : ParkedCar{.floor = spot.floor, .at = spot.at, .time = currentTime()};
}

void changeCar(const Arguments& arguments, const Task& task)
{
    const Path path = arguments.text("PROJECT");
    std::optional<ParkedCar> car;
    if (arguments.has("--scans")) {
        const ProjectFile file(path, ProjectFile::Access::Read);
        const Project project = file.load();
        const ScanTable table = readSourcesFor(project, arguments, "--scans", task.part(0, 0.1));
        const Venue venue = drawnVenue(project, task.part(0.1, 0.2));
        car = carAfter(table, guideModel(file, project, task.part(0.2, 1)).model, venue);
    }
    editProject(path, [&](Project& project) {
        setParkedCar(project, car || arguments.has("--forget") ? car : carAsTold(arguments, project, task));
    });
}

void printCar(const Project& project, const ParkedCar& car, bool asJson)
{
    const Floor& floor = project.floors.at(car.floor);
    const Zone* bay = nearestBay(project, car);
    if (asJson) {
        printJson({{"x", car.at.x},
                   {"y", car.at.y},
                   {"floor", floor.name},
                   {"radius", car.radius ? Json(*car.radius) : Json()},
                   {"bay", bay ? Json(bay->name) : Json()},
                   {"time", car.time},
                   {"simulated", car.simulated}});
        return;
    }
    fmt::print("Parked {:%F %R} on {} at ({:.1f}, {:.1f}){}{}{}\n", fmt::localtime(car.time / 1000),
               floorWords(floor), car.at.x, car.at.y,
               car.radius ? fmt::format(", within {:.1f} m", *car.radius) : "",
               bay ? ", nearest bay " + bay->name : "", car.simulated ? ", simulated" : "");
}

void runPark(const Arguments& arguments, const Task& task)
{
    const auto changes = arguments.countOf({"--at", "--scans", "--correct", "--forget"});
    if (changes > 1) {
        fail("Give only one of --at, --scans, --correct and --forget");
    }
    if (changes == 1) {
        changeCar(arguments, task);
    }
    if (arguments.has("--forget")) {
        return;
    }
    const Project project = ProjectFile(arguments.text("PROJECT"), ProjectFile::Access::Read).load();
    const std::optional<ParkedCar> car = parkedCar(project);
    if (!car) {
        fail("No car is parked: park one with --at or --scans");
    }
    const bool asJson = arguments.has("--json");
    if (!asJson || !arguments.has("--from")) {
        printCar(project, *car, asJson);
    }
    if (arguments.has("--from")) {
        const Router router(drawnVenue(project, task));
        printRoute(router.venue(),
                   routeTo(router, startIn(router, arguments.text("--from")),
                           {.floor = car->floor, .at = car->at}, {.stepFree = arguments.has("--step-free")}),
                   asJson);
    }
}

} // namespace

Command parkCommand()
{
    return {
        "park", "Keep where the car stands, show it, or give the way back to it",
        withReaderFlags({{"PROJECT", "PROJECT", "A .waypost file", true},
                         {"--scans", "SOURCE", "Park where the model puts the last seconds of these scans"},
                         {"--at", "PLACE", "Park at a bay's NAME, or at X,Y or X,Y@FLOOR in metres"},
                         {"--correct", "PLACE", "Move the parked car there"},
                         {"--forget", "", "Forget the car"},
                         {"--from", "PLACE", "Give directions from there to the car"},
                         {"--step-free", "", "Use lifts and ramps, but no stairs"},
                         {"--json", "", "Print the car as JSON, or with --from, the route"}}),
        runPark};
}

} // namespace waypost::cli
