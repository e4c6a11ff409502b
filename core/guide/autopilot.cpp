#include "core/guide/autopilot.h"

namespace waypost {
namespace {

constexpr double lookAhead = 4;      // metres of the route
constexpr double eyesight = 8;       // metres within which one sees a link
constexpr double longestDetour = 20; // metres: round a few parked cars, say

/// The way there, if the walker can see it: it is close by, or just round an obstacle.
std::optional<Route> wayInView(const SimulatedWalker& walker, const Router& router, const Position& to)
{
    const bool isClose = to.floor == walker.at().floor && horizontalDistance(walker.at(), to) <= eyesight;
    std::optional<Route> way = isClose ? router.route(walker.at(), to).route : std::nullopt;
    return way && way->metres <= longestDetour ? way : std::nullopt;
}

} // namespace

void walkRoute(SimulatedWalker& walker, const Router& router, const RouteProgress& progress,
               const RouteOptions& options)
{
    const RouteLine& line = *progress.line;
    const std::vector<Position>& corners = line.route().path;
    const double joint = line.levelReach(progress.along, lookAhead);
    const std::optional<Route> direct = router.route(walker.footing(), corners.back(), options).route;
    std::optional<Route> joining = router.route(walker.footing(), line.at(joint), options).route;
    // The route starts at the dot, which may be behind a wall or on another floor.
    if (joining && direct && joining->metres + line.length() - joint <= 1.1 * direct->metres + lookAhead) {
        joining->path.insert(joining->path.end(), corners.begin() + line.cornerAfter(joint), corners.end());
        walker.follow(joining->path);
    } else {
        walker.follow(direct ? direct->path : std::vector<Position>());
    }
}

void walkByDot(SimulatedWalker& walker, const Router& router, const RouteProgress& progress,
               const Position& dot)
{
    // They finish a stretch before they look again, and wait for a dot that is on another floor than the
    // signs say.
    if (!walker.isIdle() || !progress.line || dot.floor != walker.at().floor) {
        return;
    }
    const RouteLine& line = *progress.line;
    const std::span<const Position> corners = line.route().path;
    const double aim = line.levelReach(progress.along, lookAhead);
    const size_t next = line.cornerAfter(aim);
    size_t rides = 0;
    while (next > 0 && next + rides < corners.size() &&
           corners[next + rides].floor != corners[next + rides - 1].floor) {
        ++rides;
    }
    if (auto way = rides > 0 ? wayInView(walker, router, corners[next - 1]) : std::nullopt) {
        std::ranges::copy(corners.subspan(next, rides), std::back_inserter(way->path));
        walker.follow(way->path);
        return;
    }
    // They go as the screen says the dot should. If something is in the way, they aim past it, or to its
    // side.
    const Metres here = walker.at().xy();
    const Metres shift = line.at(aim).xy() - dot.xy();
    for (const double turn : {0, 30, -30, 60, -60, 90, -90}) {
        for (const double metres : {std::min(shift.length(), 1.5 * lookAhead), 0.9 * eyesight}) {
            const Metres stretch = directionOf(headingOf(shift) + turn) * metres;
            const auto way = wayInView(walker, router, router.venue().positionOf(here + stretch, dot.floor));
            if (way && (way->path.back().xy() - here).dot(stretch) >= stretch.dot(stretch) / 2) {
                walker.follow(way->path);
                return;
            }
        }
    }
}

std::optional<Position> someHaunt(const Venue& venue, const Stage& stage, std::optional<uint32_t> floor,
                                  Random& random)
{
    std::vector<Position> haunts;
    std::ranges::copy_if(stage.haunts, std::back_inserter(haunts), [&](const Position& at) {
        return at.floor < venue.floors.size() && at.floor == floor.value_or(at.floor) &&
               isInSight(venue.grounds[at.floor], at.xy(), at.xy());
    });
    if (haunts.empty()) {
        return floor ? someHaunt(venue, stage, std::nullopt, random) : std::nullopt;
    }
    return haunts[random.below(haunts.size())];
}

std::optional<NamedSpot> nextTourStop(const Router& router, const Stage& stage, const Position& from,
                                      const RouteOptions& options, std::span<const NamedSpot> seen,
                                      Random& random)
{
    constexpr int tries = 8;
    constexpr double bestLength = 50; // metres: long enough to turn a few times, and too short to bore
    const Venue& venue = router.venue();
    const bool hasMessages = !std::ranges::all_of(venue.zones, &std::string::empty, &Venue::Zone::message);
    std::vector<size_t> sights;
    for (size_t zone = 0; zone < venue.zones.size(); ++zone) {
        const bool isSeen = std::ranges::count(seen, venue.zones[zone].id, &NamedSpot::zone) > 0;
        if (!isSeen && (!hasMessages || !venue.zones[zone].message.empty())) {
            sights.push_back(zone);
        }
    }
    std::optional<NamedSpot> best;
    double bestMiss = Bounds::far;
    for (int attempt = 0; attempt < tries && bestMiss > bestLength / 2; ++attempt) {
        const NamedSpot stop = sights.size() > 1
                                   ? NamedSpot::of(venue, sights[random.below(sights.size())])
                                   : NamedSpot::of(venue, someHaunt(venue, stage, {}, random).value_or(from));
        const auto route = routeTo(router, from, stop, options).route;
        if (route && route->metres > lookAhead && std::abs(route->metres - bestLength) < bestMiss) {
            best = stop;
            bestMiss = std::abs(route->metres - bestLength);
        }
    }
    return best;
}

} // namespace waypost
