#include "core/guide/visits.h"

#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/project_edit.h"
#include "app/cli/sources.h"
#include "app/cli/venues.h"
#include "core/formats/result_file.h"
#include "core/guide/guide_model.h"

namespace waypost::cli {
namespace {

void printDwells(const Project& project, bool simulated, bool asJson)
{
    Json list = Json::array();
    if (!asJson) {
        fmt::print("visits  devices  seconds     mean  zone{}\n", simulated ? " (simulated visits)" : "");
    }
    for (const ZoneDwell& dwell : dwellByZone(project, simulated)) {
        const Zone& zone = project.zones.at(dwell.zone);
        const std::string& floor = project.floors.at(zone.floor).name;
        if (asJson) {
            list.push_back({{"zone", zone.name},
                            {"floor", floor},
                            {"visits", dwell.visits},
                            {"devices", dwell.devices},
                            {"seconds", dwell.seconds},
                            {"simulated", simulated}});
        } else {
            fmt::print("{:6} {:8} {:8.0f} {:8.1f}  {}@{}\n", dwell.visits, dwell.devices, dwell.seconds,
                       dwell.meanSeconds(), zone.name, floor);
        }
    }
    if (asJson) {
        printJson(list);
    }
}

/// With the visits that the arguments ask about.
Project visitedProject(const Arguments& arguments, const Task& task, std::vector<ZoneVisit>& found)
{
    const ProjectFile file(arguments.text("PROJECT"), ProjectFile::Access::Read);
    Project project = file.load();
    if (arguments.has("SOURCE")) {
        if (project.zones.empty()) {
            fail("{} has no zones to visit: draw some in Plan", file.path().string());
        }
        const ScanTable table = readSourcesFor(project, arguments, "SOURCE", task.part(0, 0.1));
        const Venue venue = drawnVenue(project, task.part(0.1, 0.2));
        found = visitsIn(table, guideModel(file, project, task.part(0.2, 0.7)).model.withVenue(venue),
                         task.part(0.7, 1));
        project.visits = {};
        keepVisits(project, found);
    }
    return project;
}

void runVisits(const Arguments& arguments, const Task& task)
{
    if (arguments.has("--keep") && !arguments.has("SOURCE")) {
        fail("--keep goes with a SOURCE, whose visits it keeps");
    }
    std::vector<ZoneVisit> found;
    const Project project = visitedProject(arguments, task, found);
    if (arguments.has("--keep")) {
        editProject(arguments.text("PROJECT"), [&](Project& stored) { keepVisits(stored, found); });
    }
    const bool simulated = arguments.has("--simulated");
    if (const auto others = std::ranges::count(project.visits, !simulated, &ZoneVisit::simulated);
        others > 0) {
        fmt::print(stderr, "Left out: {} {} --simulated\n", others,
                   simulated ? "real visits. To see them, leave out" : "simulated visits. To see them, add");
    }
    if (arguments.has("-o")) {
        writeResult(arguments.text("-o"), visitsCsv(project, simulated));
    } else {
        printDwells(project, simulated, arguments.has("--json"));
    }
}

} // namespace

Command visitsCommand()
{
    return {
        "visits", "Show visits and dwell time by zone",
        withReaderFlags(
            {{"PROJECT", "PROJECT", "A .waypost file", true},
             reading({"SOURCE", "SOURCE",
                      "Timed scans to find visits in; by default, the project's stored visits", false, true}),
             {"--keep", "", "Store the visits that were found in the project"},
             {"--simulated", "", "Take the simulated visits in place of the real ones"},
             writing({"-o,--output", "VISITS.csv", "Write a table with one row a visit"}),
             {"--json", "", "Print JSON"}}),
        runVisits};
}

} // namespace waypost::cli
