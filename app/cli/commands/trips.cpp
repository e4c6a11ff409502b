#include "core/guide/trips.h"

#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/venues.h"
#include "core/base/statistics.h"
#include "core/guide/guide_model.h"

namespace waypost::cli {
namespace {

Json tripJson(const Trip& trip)
{
    return {{"bay", trip.bay},
            {"found", trip.isFound()},
            {"arrived", trip.hasArrived},
            {"right_floor", trip.end.floor == trip.car.floor},
            {"miss", trip.miss()},
            {"seconds", trip.seconds},
            {"reroutes", trip.reroutes}};
}

void printTrips(const std::vector<Trip>& trips)
{
    std::vector<double> misses;
    double reroutes = 0;
    for (const Trip& trip : trips) {
        misses.push_back(trip.miss());
        reroutes += trip.reroutes;
        if (!trip.isFound()) {
            fmt::print("Bay {}: {} {:.1f} m from the car{}\n", trip.bay,
                       trip.hasArrived ? "stopped" : "gave up", trip.miss(),
                       trip.end.floor == trip.car.floor ? "" : ", on another floor");
        }
    }
    fmt::print("{} of {} simulated trips ended on the right floor within {} m of the car\n",
               std::ranges::count_if(trips, &Trip::isFound), trips.size(), Trip::goodEnough);
    fmt::print("From the car: median {:.1f} m, 95th percentile {:.1f} m. Reroutes a trip: {:.2f}\n",
               quantileOf(misses, 0.5), quantileOf(misses, 0.95),
               reroutes / static_cast<double>(trips.size()));
}

void runTrips(const Arguments& arguments, const Task& task)
{
    const size_t count = arguments.integer("--count", 100, 1, 100'000);
    const uint64_t seed = arguments.integer("--seed", 1);
    const ProjectFile file(arguments.text("PROJECT"), ProjectFile::Access::Read);
    const Project project = file.load();
    const Router router(drawnVenue(project, task.part(0, 0.05)));
    const auto stage = stageOf(project);
    const TripPlanner planner(router, stage);
    const std::vector<Trip> trips = planner.simulate(guideModel(file, project, task.part(0.05, 0.4)).model,
                                                     count, seed, task.part(0.4, 1));
    if (stage->echoesSurvey) {
        fmt::print(stderr,
                   "The walker heard the survey's own scans with noise, so this is better than life\n");
    }
    if (arguments.has("--json")) {
        Json list = Json::array();
        std::ranges::transform(trips, std::back_inserter(list), tripJson);
        printJson(
            {{"simulated", true}, {"found", std::ranges::count_if(trips, &Trip::isFound)}, {"trips", list}});
    } else {
        printTrips(trips);
    }
}

} // namespace

Command tripsCommand()
{
    return {"trips",
            "Simulate parking and finding the car again",
            {{"PROJECT", "PROJECT", "A .waypost file with bays, such as the sample car-park", true},
             {"--count", "N", "How many trips; 100 by default"},
             {"--seed", "N", "Decides the bays, the starts and the noise; 1 by default"},
             {"--json", "", "Print each trip as JSON"}},
            runTrips};
}

} // namespace waypost::cli
