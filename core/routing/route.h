#pragma once

#include "core/site/venue.h"

namespace waypost {

enum class Manoeuvre : uint8_t { Start, BearLeft, BearRight, Left, Right, TurnBack, Up, Down, Arrive };

constexpr std::array<std::string_view, 9> manoeuvreNames{
    "start", "bear-left", "bear-right", "left", "right", "turn-back", "up", "down", "arrive"};

/// One line of turn-by-turn directions.
struct Direction {
    Manoeuvre manoeuvre = Manoeuvre::Start;
    size_t corner = 0; ///< where in the route's path it applies
    double metres = 0; ///< from there to the next direction
    std::string text;  ///< a sentence in English
};

struct Route {
    /// From start to goal. It is straight between corners, and on a link where two differ in floor.
    std::vector<Position> path;
    double metres = 0;
    double seconds = 0;
    std::vector<Direction> directions;
};

/// A route, or why there is none.
struct RouteAnswer {
    std::optional<Route> route;
    std::string refusal; ///< a sentence in English
    /// With no route: by floor, the walkable cells from which the goal can be reached, but not the start.
    std::vector<Ground> cutOff;
};

struct RouteOptions {
    bool stepFree = false;
};

} // namespace waypost
