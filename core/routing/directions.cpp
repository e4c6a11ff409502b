#include "core/routing/directions.h"

#include "core/base/text.h"
#include "core/routing/polyline.h"
#include "core/site/bays.h"
#include "core/site/polygon.h"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace waypost {
namespace {

constexpr double walkingSpeed = 1.3;   // metres a second
constexpr double climbingSpeed = 0.25; // of height, on stairs
constexpr double liftSpeed = 1;
constexpr double liftWait = 25; // seconds

constexpr double unnoticedSwerve = 1.5; // metres off a straight line, as around a column
constexpr double shortestStretch = 3;   // metres: turns that are closer are told as one
constexpr double landmarkReach = 6;
constexpr double slightestTurn = 30; // degrees

double turnBetween(Metres before, Metres after)
{
    return std::atan2(before.cross(after), before.dot(after)) / radiansPerDegree;
}

Manoeuvre manoeuvreFor(double degreesLeft)
{
    if (std::abs(degreesLeft) > 150) {
        return Manoeuvre::TurnBack;
    }
    if (std::abs(degreesLeft) < 55) {
        return degreesLeft > 0 ? Manoeuvre::BearLeft : Manoeuvre::BearRight;
    }
    return degreesLeft > 0 ? Manoeuvre::Left : Manoeuvre::Right;
}

/// The turns that a walker would notice. The path is the route's, from its corner `offset`.
void addTurns(std::vector<Direction>& directions, std::span<const Metres> path, size_t offset)
{
    const std::vector<size_t> keys = keyPoints(path, unnoticedSwerve);
    const auto stretch = [&](size_t key) { return path[keys[key + 1]] - path[keys[key]]; };
    for (size_t key = 1; key + 1 < keys.size(); ++key) {
        const size_t corner = keys[key];
        double degrees = turnBetween(stretch(key - 1), stretch(key));
        for (; key + 2 < keys.size() && stretch(key).length() < shortestStretch; ++key) {
            degrees += turnBetween(stretch(key), stretch(key + 1));
        }
        if (std::abs(degrees) >= slightestTurn) {
            directions.push_back({manoeuvreFor(degrees), offset + corner});
        }
    }
}

double secondsOn(const Venue::Link& link, const Position& from, const Position& to)
{
    const double rise = std::abs(to.z - from.z);
    if (link.kind == LinkKind::Lift) {
        return rise / liftSpeed;
    }
    // A ramp rises at most 1 in 12, however close its landings are drawn.
    const double climbing = link.kind == LinkKind::Ramp ? 12 * rise / walkingSpeed : rise / climbingSpeed;
    return std::max(distance(from, to) / walkingSpeed, climbing);
}

std::string linkWords(const Venue::Link& link)
{
    const std::string_view kind = linkKindName(link.kind);
    if (link.name.empty() || lowerCase(link.name) == kind) {
        return fmt::format("the {}", kind);
    }
    const bool saysKind = std::ranges::any_of(
        std::array<std::string_view, 4>{kind.substr(0, 5), "escalator", "elevator", "steps"},
        [name = lowerCase(link.name)](std::string_view word) {
            return name.find(word) != std::string::npos;
        });
    return saysKind ? link.name : fmt::format("the {} ({})", kind, link.name);
}

std::string arrivalWords(std::span<const Metres> path, const Venue::Zone* goal)
{
    if (!goal) {
        return "Arrive at your destination";
    }
    std::string_view side;
    if (path.size() > 1 && goal->isArea() && signedDistance(goal->outline, path.back()) > 0) {
        const double degrees =
            turnBetween(path.back() - path[path.size() - 2], centroid(goal->outline) - path.back());
        side = std::abs(degrees) < slightestTurn ? ", ahead"
               : degrees > 0                     ? ", on your left"
                                                 : ", on your right";
    }
    return fmt::format("Arrive at {}{}", zoneWords(*goal), side);
}

} // namespace

std::string floorWords(const Floor& floor)
{
    return isFloorCode(floor.name) ? "floor " + floor.name : floor.name;
}

std::string zoneWords(const Venue::Zone& zone)
{
    if (zone.name.empty()) {
        return "your destination";
    }
    const bool isBareBay = isBay(zone.category) && !lowerCase(zone.name).starts_with(bayCategory);
    return isBareBay ? "bay " + zone.name : zone.name;
}

Narrator::Narrator(const Venue& venue) : m_venue(&venue), m_landmarks(venue.floors.size())
{
    std::map<std::pair<uint32_t, std::string_view>, int> namesakes;
    for (const Venue::Zone& zone : venue.zones) {
        ++namesakes[{zone.floor, zone.name}];
    }
    for (const Venue::Zone& zone : venue.zones) {
        if (!zone.name.empty() && namesakes[{zone.floor, zone.name}] <= mostNamesakes) {
            m_landmarks[zone.floor].push_back({&zone, boundsOf(zone.outline).grown(landmarkReach)});
        }
    }
}

const Venue::Zone* Narrator::landmarkAt(const Position& at, const Venue::Zone* except) const
{
    const Venue::Zone* nearest = nullptr;
    double least = landmarkReach;
    for (const auto& [zone, bounds] : m_landmarks[at.floor]) {
        if (zone != except && bounds.contains(at.xy())) {
            // Deep inside a hall, its name says nothing of where to turn.
            if (const double metres = std::abs(signedDistance(zone->outline, at.xy())); metres < least) {
                least = metres;
                nearest = zone;
            }
        }
    }
    return nearest;
}

/// Gives each direction its metres, and the words for them.
void Narrator::addWalking(Route& route, const Venue::Zone* goal) const
{
    constexpr std::array<std::string_view, 6> turnWords{"",          "Bear left",  "Bear right",
                                                        "Turn left", "Turn right", "Turn back"};
    const auto mention = [](std::string_view preposition, const Venue::Zone* landmark) {
        return landmark ? fmt::format(" {} {}", preposition, zoneWords(*landmark)) : "";
    };
    for (size_t i = 0; i + 1 < route.directions.size(); ++i) {
        Direction& direction = route.directions[i];
        const size_t end = route.directions[i + 1].corner;
        double walked = 0;
        for (size_t corner = direction.corner; corner < end; ++corner) {
            const double metres = distance(route.path[corner], route.path[corner + 1]);
            direction.metres += metres;
            walked += route.path[corner].floor == route.path[corner + 1].floor ? metres : 0;
        }
        route.metres += direction.metres;
        const std::string length = fmt::format("{:.0f} m", std::max(1.0, walked));
        // Nobody walks towards where they stand.
        const Venue::Zone* ahead =
            landmarkAt(route.path[end], landmarkAt(route.path[direction.corner], goal));
        const std::string towards = walked > landmarkReach ? mention("towards", ahead) : "";
        if (direction.manoeuvre == Manoeuvre::Start) {
            direction.text = walked < 0.5 ? "Start here" : fmt::format("Walk {}{}", length, towards);
        } else if (direction.manoeuvre < Manoeuvre::Up) {
            direction.text =
                fmt::format("{}{} and walk {}", turnWords.at(static_cast<size_t>(direction.manoeuvre)),
                            mention("at", landmarkAt(route.path[direction.corner], goal)), length);
        } else if (walked >= 0.5) {
            direction.text += fmt::format(", then walk {}{}", length, towards);
        }
    }
}

Route Narrator::routeAlong(std::span<const Leg> legs, const Venue::Zone* goal) const
{
    Route route{.directions = {{Manoeuvre::Start}}};
    const Venue::Link* taken = nullptr;
    for (size_t i = 0; i < legs.size(); ++i) {
        const Leg& leg = legs[i];
        addTurns(route.directions, leg.path, route.path.size());
        for (const Metres at : leg.path) {
            route.path.push_back(m_venue->positionOf(at, leg.floor));
        }
        route.seconds += pathLength(leg.path) / walkingSpeed;
        if (!leg.link) {
            break;
        }
        const Position next = m_venue->positionOf(legs[i + 1].path.front(), legs[i + 1].floor);
        const bool up = next.z >= route.path.back().z;
        if (std::exchange(taken, leg.link) != leg.link || leg.path.size() > 1) { // else it passes this floor
            route.directions.push_back({up ? Manoeuvre::Up : Manoeuvre::Down, route.path.size() - 1});
            route.seconds += leg.link->kind == LinkKind::Lift ? liftWait : 0;
        }
        route.seconds += secondsOn(*leg.link, route.path.back(), next);
        route.directions.back().text =
            fmt::format("Take {} {} to {}", linkWords(*leg.link), up ? "up" : "down",
                        floorWords(m_venue->floors[next.floor]));
    }
    route.directions.push_back(
        {Manoeuvre::Arrive, route.path.size() - 1, 0, arrivalWords(legs.back().path, goal)});
    addWalking(route, goal);
    return route;
}

} // namespace waypost
