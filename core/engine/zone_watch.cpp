#include "core/engine/zone_watch.h"

#include "core/site/polygon.h"

#include <utility>

namespace waypost {
namespace {

/// A crossing counts once the fixes have stayed across for this long.
constexpr Timestamp settlingTime = 1500;

/// How far outside a zone a fix must be to count against it. It follows the radius, so that noise which the
/// model expects cannot cause an event.
double leavingMargin(const Fix& fix)
{
    return fix.radius.value_or(2) / 2;
}

bool isSameZone(const Venue::Zone& a, const Venue::Zone& b)
{
    return a.name == b.name && a.outline == b.outline;
}

} // namespace

ZoneEvent ZoneWatch::Stay::event(bool entered, Timestamp time) const
{
    return {.zone = zone, .entered = entered, .time = time, .since = since, .floor = floor};
}

std::vector<ZoneEvent> ZoneWatch::update(const Venue& venue, Timestamp time, const Fix& fix)
{
    if (!fix.hasPosition()) {
        return {};
    }
    m_lastTime = time;
    if (fix.status == FixStatus::Ok) {
        beginStays(venue, time, fix.position);
    }

    std::vector<ZoneEvent> enterings;
    for (Stay& stay : m_stays) {
        const double distance = stay.floor.name == venue.floors[fix.position.floor].name
                                    ? signedDistance(stay.zone.outline, fix.position.xy())
                                    : Bounds::far;
        const bool out = distance > (stay.confirmed ? leavingMargin(fix) : 0);
        stay.outSince = out ? std::optional(stay.outSince.value_or(time)) : std::nullopt;
        if (!out && !stay.confirmed && time - stay.since >= settlingTime) {
            stay.confirmed = true;
            enterings.push_back(stay.event(true, time));
        }
    }
    std::erase_if(m_stays, [](const Stay& stay) { return stay.outSince && !stay.confirmed; });

    std::vector<ZoneEvent> events = endStays(time);
    events.insert(events.end(), enterings.begin(), enterings.end());
    return events;
}

std::vector<ZoneEvent> ZoneWatch::finish()
{
    std::vector<ZoneEvent> events;
    for (const Stay& stay : std::exchange(m_stays, {})) {
        if (stay.confirmed) {
            events.push_back(stay.event(false, stay.outSince.value_or(m_lastTime)));
        }
    }
    return events;
}

void ZoneWatch::beginStays(const Venue& venue, Timestamp time, const Position& at)
{
    const Floor& floor = venue.floors[at.floor];
    for (const Venue::Zone& zone : venue.zones) {
        const auto isKnown = [&](const Stay& stay) {
            return stay.floor.name == floor.name && isSameZone(stay.zone, zone);
        };
        if (zone.floor == at.floor && zone.isArea() && boundsOf(zone.outline).contains(at.xy()) &&
            std::ranges::none_of(m_stays, isKnown) && signedDistance(zone.outline, at.xy()) <= 0) {
            m_stays.push_back({.zone = zone, .floor = floor, .since = time});
        }
    }
}

std::vector<ZoneEvent> ZoneWatch::endStays(Timestamp time)
{
    // A walker who may be entering another safe zone, or only brushing it, has not yet left the last one.
    const bool mayBeSafe =
        std::ranges::any_of(m_stays, [](const Stay& stay) { return stay.zone.safe && !stay.confirmed; });
    const auto goesOn = [&](const Stay& stay) {
        return !stay.outSince || time - *stay.outSince < settlingTime || (stay.zone.safe && mayBeSafe);
    };
    const auto ended = std::ranges::stable_partition(m_stays, goesOn);
    const bool isSafe =
        std::any_of(m_stays.begin(), ended.begin(), [](const Stay& stay) { return stay.zone.safe; });
    std::vector<ZoneEvent> events;
    for (const Stay& stay : ended) {
        events.push_back(stay.event(false, stay.outSince.value_or(time)));
        events.back().alert = stay.zone.safe && !isSafe;
    }
    m_stays.erase(ended.begin(), ended.end());
    return events;
}

} // namespace waypost
