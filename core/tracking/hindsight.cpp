#include "core/tracking/hindsight.h"

#include "core/site/gait.h"
#include "core/tracking/floors.h"
#include "core/tracking/live_filter.h"

namespace waypost::tracking {
namespace {

/// The filters that need no steps, forwards, and then backwards as Rauch, Tung and Striebel do.
std::vector<Signals> smoothedSignals(const Venue& venue, std::span<const Leg> legs)
{
    FixFilter fixes;
    std::vector<FloorShares> floors;
    std::vector<Signals> signals;
    for (const Leg& leg : legs) {
        floors.push_back(nextFloors(venue, floors.empty() ? FloorShares() : floors.back(), leg.evidence));
        signals.push_back({fixes.add(leg.evidence), floors.back().front().floor});
    }
    for (size_t later = legs.size(); later-- > 1;) {
        auto& [place, floor] = signals[later - 1];
        const FixFilter::Result& next = signals[later].place;
        place.at = place.at + (next.at - place.at) * next.pullBack;
        place.radius = std::min(place.radius, std::lerp(place.radius, next.radius, next.pullBack));
        floor = floorBefore(venue, floors[later - 1], legs[later].evidence, signals[later].floor);
    }
    return signals;
}

/// For each leg, north as the walk up to its end shows it.
std::vector<std::optional<double>> northsOf(const Gait& gait, std::span<const Leg> legs)
{
    Compass compass;
    std::vector<std::optional<double>> norths;
    for (const Leg& leg : legs) {
        for (const Step& step : leg.steps) {
            compass.add(step);
        }
        compass.add(leg.evidence);
        norths.push_back(compass.north(gait.north));
    }
    return norths;
}

} // namespace

std::vector<Fix> smoothed(const Model& model, std::span<const Leg> legs, std::span<const Step> lastSteps,
                          const Task& task)
{
    constexpr size_t compassLag = 25; // scans
    const std::vector<Signals> signals = smoothedSignals(model.venue(), legs);
    const std::vector<std::optional<double>> norths = northsOf(model.gait(), legs);

    std::vector<Fix> fixes(legs.size());
    const auto place = [&](size_t leg, const Sighting& sighting) {
        fixes[leg] = fixAt(model.venue(), sighting, legs[leg].evidence.fix);
    };
    Reckoner reckoner(place);
    Metres walked;
    const auto follow = [&](std::span<const Step> steps, std::optional<double> north) {
        for (const Step& step : steps) {
            reckoner.advance(model, step, north);
            walked =
                walked + directionOf(step.heading + north.value_or(0)) * (step.length * model.gait().stride);
        }
    };
    for (size_t leg = 0; leg < legs.size(); ++leg) {
        task.checkpoint();
        place(leg, signals[leg].sighting());
        follow(legs[leg].steps, norths[std::min(leg + compassLag, legs.size() - 1)]);
        if (leg == 1) { // a whole walk runs from one door or junction to another
            reckoner.atCorner(model, walked * -1);
        }
        reckoner.observe(model, legs[leg].evidence, signals[leg]);
    }
    follow(lastSteps, norths.back());
    reckoner.atCorner(model, {});
    reckoner.finish();
    return fixes;
}

} // namespace waypost::tracking
