#pragma once

#include "core/routing/router.h"

namespace waypost {

/// One end of a route, in the project's terms, so that it outlasts a change of the venue.
struct NamedSpot {
    std::string name; ///< empty for a bare spot on the plan
    Uid floor = Uid::None;
    Metres at;
    Uid zone = Uid::None; ///< if it stands for one
    bool isCar = false;

    static NamedSpot of(const Venue& venue, size_t zone);
    static NamedSpot of(const Venue& venue, const Position& at);
    /// What a click there means: that spot, under the name of the smallest zone around it.
    static NamedSpot near(const Venue& venue, Uid floor, Metres at);
    /// None if its floor is gone.
    std::optional<Position> positionIn(const Venue& venue) const;

    bool operator==(const NamedSpot&) const = default;
};

/// Where a route from the spot starts. None if its floor is gone.
std::optional<Position> startAt(const Router& router, const NamedSpot& spot);

RouteAnswer routeTo(const Router& router, const Position& from, const NamedSpot& goal,
                    const RouteOptions& options = {});

} // namespace waypost
