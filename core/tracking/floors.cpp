#include "core/tracking/floors.h"

#include "core/site/polygon.h"
#include "core/site/venue.h"

namespace waypost::tracking {
namespace {

/// The chance of going from one floor to another since the scan before, over that of staying.
double oddsOfChange(const Venue& venue, uint32_t from, uint32_t to, const Evidence& evidence)
{
    constexpr double atLink = 0.1;
    constexpr double withoutLinks = 0.025;
    constexpr double awayFromLinks = 1e-4;
    constexpr double landingSize = 3;    // m
    constexpr double briskPace = 1.5;    // m/s
    constexpr double storeySeconds = 20; // after so long unseen, a walker may be on any floor

    const Metres at = evidence.fix.position.xy();
    const double reach = *evidence.fix.radius + landingSize + briskPace * evidence.seconds;
    bool leaves = false;
    bool arrives = false;
    bool isAtLink = false;
    for (const Venue::Link& link : venue.links) {
        const auto start = std::ranges::find(link.landings, from, &Position::floor);
        const auto end = std::ranges::find(link.landings, to, &Position::floor);
        leaves = leaves || start != link.landings.end();
        arrives = arrives || end != link.landings.end();
        isAtLink = isAtLink || (start != link.landings.end() && end != link.landings.end() &&
                                (nearestOnSegment(start->xy(), end->xy(), at) - at).length() <= reach);
    }
    const double odds = isAtLink ? atLink : leaves && arrives ? awayFromLinks : withoutLinks;
    const double unseen = std::clamp(evidence.seconds / storeySeconds, 0.0, 1.0);
    return std::pow(odds, 1 - unseen * unseen);
}

} // namespace

FloorShares nextFloors(const Venue& venue, const FloorShares& before, const Evidence& evidence)
{
    constexpr float stray = 0.08F; // however sure a scan is, it may be wrong
    FloorShares next = evidence.floors;
    for (const FloorShare& old : before) {
        if (std::ranges::count(next, old.floor, &FloorShare::floor) == 0) {
            next.push_back({old.floor, 0});
        }
    }
    for (auto& [floor, share] : next) {
        double prior = before.empty() ? 1 : 0;
        for (const FloorShare& old : before) {
            prior += old.share * (old.floor == floor ? 1 : oddsOfChange(venue, old.floor, floor, evidence));
        }
        share = static_cast<float>(prior) * (share + stray);
    }
    return likeliest(std::move(next));
}

uint32_t floorBefore(const Venue& venue, const FloorShares& before, const Evidence& evidence, uint32_t floor)
{
    return std::ranges::max(before, {},
                            [&](const FloorShare& old) {
                                return old.share * (old.floor == floor
                                                        ? 1
                                                        : oddsOfChange(venue, old.floor, floor, evidence));
                            })
        .floor;
}

} // namespace waypost::tracking
