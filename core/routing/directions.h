#pragma once

#include "core/routing/network.h"

namespace waypost {

/// A name that more zones of a floor share, such as "service area", is no help to a walker.
constexpr int mostNamesakes = 3;

/// "floor 2" and "floor B1", but "Level 2".
std::string floorWords(const Floor& floor);
/// "bay 214", but "Bookshop".
std::string zoneWords(const Venue::Zone& zone);

/// Puts routes into words. The venue must outlast it.
class Narrator {
public:
    explicit Narrator(const Venue& venue);

    /// The legs as one path, with its length, time and directions. `goal` may be null.
    Route routeAlong(std::span<const Leg> legs, const Venue::Zone* goal) const;

private:
    struct Landmark {
        const Venue::Zone* zone = nullptr;
        Bounds bounds;
    };

    /// Null if none is near.
    const Venue::Zone* landmarkAt(const Position& at, const Venue::Zone* except) const;
    void addWalking(Route& route, const Venue::Zone* goal) const;

    const Venue* m_venue;
    std::vector<std::vector<Landmark>> m_landmarks; // by floor
};

} // namespace waypost
