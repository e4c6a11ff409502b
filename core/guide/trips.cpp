#include "core/guide/trips.h"

#include "core/base/parallel.h"
#include "core/guide/autopilot.h"
#include "core/guide/follower.h"
#include "core/site/bays.h"

#include <atomic>

namespace waypost {
namespace {

constexpr Timestamp parkingTime = 5000; // beside the car, before pressing "Park here"
constexpr Timestamp glancePeriod = 500;
constexpr Timestamp patience = 600'000;
constexpr double shortestTrip = 20; // metres of route

/// A walker, and the phone that they have just taken out.
struct Motorist {
    SimulatedWalker walker;
    Follower phone;

    void pass(Timestamp duration)
    {
        for (const Sensed& sensed : walker.advance(duration)) {
            phone.push(sensed);
        }
    }
};

void walkBack(Trip& trip, Motorist motorist, const Router& router, const Fix& parked)
{
    Navigator navigator(router, NamedSpot::of(router.venue(), parked.position), {});
    const RouteProgress& progress = navigator.progress();
    Timestamp time = 0;
    for (; time < patience && parked.hasPosition() && !progress.hasArrived; time += glancePeriod) {
        walkByDot(motorist.walker, router, progress, motorist.phone.dot().fix.position);
        motorist.pass(glancePeriod);
        navigator.update(time, motorist.phone.dot().fix);
    }
    trip.end = motorist.walker.at();
    trip.hasArrived = progress.hasArrived;
    trip.seconds = static_cast<double>(time) / 1000;
    trip.reroutes = progress.reroutes;
}

} // namespace

TripPlanner::TripPlanner(Router router, std::shared_ptr<const Stage> stage)
    : m_router(std::move(router)), m_stage(std::move(stage))
{
    const std::vector<Venue::Zone>& zones = m_router.venue().zones;
    for (size_t zone = 0; zone < zones.size(); ++zone) {
        if (isBay(zones[zone].category)) {
            m_bays.push_back(zone);
        }
    }
    if (m_bays.empty() || !m_stage) {
        fail("Trips need a survey, and zones of the category \"{}\", as the sample car-park has",
             bayCategory);
    }
}

std::vector<Trip> TripPlanner::simulate(const Model& model, size_t count, uint64_t seed,
                                        const Task& task) const
{
    const Venue& venue = m_router.venue();
    const Model phoneModel = model.withVenue(venue).withGait(SimulatedWalker::gait);
    std::vector<Trip> trips(count);
    std::atomic<size_t> done = 0;
    parallelFor(count, [&](size_t index) {
        Random random(seed, index);
        const auto motoristAt = [&](const Position& at) {
            return Motorist{{m_router, m_stage, at, 0, random.next()}, {"", true, phoneModel, venue.floors}};
        };
        Trip& trip = trips[index] = draw(random);
        Motorist parking = motoristAt(trip.car);
        parking.pass(parkingTime);
        walkBack(trip, motoristAt(trip.start), m_router, parking.phone.restingFix());
        task.progress(static_cast<double>(++done) / static_cast<double>(count));
    });
    return trips;
}

Trip TripPlanner::draw(Random& random) const
{
    const Venue& venue = m_router.venue();
    for (int attempt = 0; attempt < 100; ++attempt) {
        const NamedSpot bay = NamedSpot::of(venue, m_bays[random.below(m_bays.size())]);
        const auto start = someHaunt(venue, *m_stage, std::nullopt, random);
        const auto route = start ? m_router.route(*start, *bay.positionIn(venue)).route : std::nullopt;
        if (route && route->metres >= shortestTrip) {
            return {bay.name, route->path.back(), *start};
        }
    }
    fail("No bay can be reached from a surveyed place by a route of {} m or more", shortestTrip);
}

} // namespace waypost
