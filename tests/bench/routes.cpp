// Routes between random bays on different levels of the car-park sample.

#include "core/base/random.h"
#include "core/layout/venue_of.h"
#include "core/routing/router.h"
#include "core/simulation/samples.h"
#include "tests/bench/bench.h"

namespace waypost::bench {
namespace {

void addRoutes(Table& table, const std::string& row, const Router& router, const RouteOptions& options)
{
    constexpr int trips = 500;
    const Venue& venue = router.venue();
    Random random(1);
    std::vector<double> seconds;
    while (seconds.size() < trips) {
        const Position start = router.positionAt(random.below(venue.zones.size()));
        const size_t goal = random.below(venue.zones.size());
        if (venue.zones[goal].floor == start.floor) {
            continue;
        }
        const double began = threadSeconds();
        const bool found = router.routeToZone(start, goal, options).route.has_value();
        seconds.push_back(threadSeconds() - began);
        if (found == venue.links.empty()) {
            fail("The answer for {} is wrong", venue.zones[goal].name);
        }
    }
    std::ranges::sort(seconds);
    table.set(row, "Median", timeText(seconds[trips / 2]));
    table.set(row, "Slowest of 500", timeText(seconds.back()));
}

} // namespace

void timeRouting(const Bench& /*bench*/)
{
    const Project project = makeSample("car-park");
    Venue venue = venueOf(project);
    Table table("Routes across the car park", "Work");
    table.set("Find its walkable space", "Median", timeText(typicalSeconds([&] { venueOf(project); })));
    table.set("Prepare for routes", "Median", timeText(typicalSeconds([&] { const Router router(venue); })));
    const Router router(venue);
    addRoutes(table, "A route to another level", router, {});
    addRoutes(table, "The same, step-free", router, {.stepFree = true});
    venue.links.clear();
    addRoutes(table, "A refusal, with the cut-off area", Router(venue), {});
    table.print();
}

} // namespace waypost::bench
