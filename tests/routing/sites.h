#pragma once

#include "core/routing/painting.h"
#include "core/site/venue.h"

namespace waypost::testing {

inline std::vector<Metres> box(Metres low, Metres high)
{
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

inline Stroke wall(Metres from, Metres to)
{
    return {.width = 0.2, .points = {from, to}};
}

inline Stroke block(Metres low, Metres high)
{
    return {.filled = true, .points = box(low, high)};
}

/// An open floor from the origin, under these strokes.
inline Ground hall(Metres size, const std::vector<Stroke>& strokes = {})
{
    Ground ground = groundOver({{}, size});
    paint(ground, {.blocks = false, .filled = true, .points = box({}, size)});
    for (const Stroke& stroke : strokes) {
        paint(ground, stroke);
    }
    return ground;
}

/// Floors "1", "2" and so on, 4 m apart.
inline Venue storeys(std::vector<Ground> grounds)
{
    Venue venue{.grounds = std::move(grounds)};
    for (size_t floor = 0; floor < venue.grounds.size(); ++floor) {
        venue.floors.push_back({.name = std::to_string(floor + 1), .z = 4.0 * floor});
    }
    return venue;
}

} // namespace waypost::testing
