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

std::vector<ZoneEvent> ZoneWatch::update(const Venue& venue, Timestamp time, const Fix& fix)
{
    if (!fix.hasPosition()) {
        return {};
    }
    m_lastTime = time;
    const Floor& floor = venue.floors[fix.position.floor];
    const Metres at = fix.position.xy();
    for (const Venue::Zone& zone : venue.zones) {
        const auto isKnown = [&](const Stay& stay) {
            return stay.floor.name == floor.name && isSameZone(stay.zone, zone);
        };
        if (zone.floor == fix.position.floor && zone.isArea() && boundsOf(zone.outline).contains(at) &&
            std::ranges::none_of(m_stays, isKnown) && signedDistance(zone.outline, at) <= 0) {
            m_stays.push_back({zone, floor, false, time});
        }
    }

    std::vector<ZoneEvent> events;
    std::vector<ZoneEvent> enterings;
    std::vector<Stay> stays;
    for (Stay& stay : m_stays) {
        const double distance =
            stay.floor.name == floor.name ? signedDistance(stay.zone.outline, at) : Bounds::far;
        const bool out = distance > (stay.confirmed ? leavingMargin(fix) : 0);
        stay.outSince = out ? std::optional(stay.outSince.value_or(time)) : std::nullopt;
        if (!out && !stay.confirmed && time - stay.since >= settlingTime) {
            stay.confirmed = true;
            enterings.push_back({stay.zone, true, time, stay.since, false, stay.floor});
        }
        if (!out || (stay.confirmed && time - *stay.outSince < settlingTime)) {
            stays.push_back(std::move(stay));
        } else if (stay.confirmed) {
            events.push_back({std::move(stay.zone), false, *stay.outSince, stay.since, false, stay.floor});
        }
    }
    m_stays = std::move(stays);

    const bool isSafe = std::ranges::any_of(m_stays, [](const Stay& stay) { return stay.zone.safe; });
    for (ZoneEvent& event : events) {
        event.alert = event.zone.safe && !isSafe;
    }
    events.insert(events.end(), enterings.begin(), enterings.end());
    return events;
}

std::vector<ZoneEvent> ZoneWatch::finish()
{
    std::vector<ZoneEvent> events;
    for (const Stay& stay : std::exchange(m_stays, {})) {
        if (stay.confirmed) {
            events.push_back(
                {stay.zone, false, stay.outSince.value_or(m_lastTime), stay.since, false, stay.floor});
        }
    }
    return events;
}

} // namespace waypost
