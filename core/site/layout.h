#pragma once

#include "core/base/clock.h"
#include "core/base/uid.h"
#include "core/site/geometry.h"

#include <array>
#include <string>
#include <vector>

// What a user says of a building beyond its plans: where people can walk, and what they walk to.

namespace waypost {

/// A correction to the walkable space that a plan gives. Later strokes lie over earlier ones.
struct Stroke {
    Uid id = Uid::None;
    Uid floor = Uid::None;
    bool blocks = true;  ///< a wall; otherwise it opens what it covers
    bool filled = false; ///< the points are a polygon; otherwise a line
    double width = 0;    ///< of the line, in metres
    std::vector<Metres> points;

    bool operator==(const Stroke&) const = default;
};

/// A named area. With a single point for an outline it is a place: one can go there, but not be in it.
struct Zone {
    Uid id = Uid::None;
    Uid floor = Uid::None;
    std::string name;
    std::string category;
    std::string message; ///< shown on entering
    bool safe = false;   ///< leaving it raises an alert
    std::vector<Metres> outline;

    bool operator==(const Zone&) const = default;
};

/// The category of a numbered parking bay.
constexpr std::string_view bayCategory = "bay";

enum class LinkKind : uint8_t { Stairs, Lift, Ramp };

constexpr std::array<std::string_view, 3> linkKindNames{"stairs", "lift", "ramp"};

constexpr std::string_view linkKindName(LinkKind kind)
{
    return linkKindNames.at(static_cast<size_t>(kind));
}

/// Where one gets on or off a link.
struct Landing {
    Uid floor = Uid::None;
    Metres at;

    bool operator==(const Landing&) const = default;
    static auto fields(auto& self) { return std::tie(self.floor, self.at); }
};

/// A way between floors.
struct Link {
    Uid id = Uid::None;
    std::string name;
    LinkKind kind = LinkKind::Stairs;
    std::vector<Landing> landings;

    bool operator==(const Link&) const = default;
};

/// One device's stay in a zone.
struct ZoneVisit {
    Uid id = Uid::None;
    Uid zone = Uid::None;
    std::string device;
    Timestamp entered = 0;
    Timestamp left = 0;
    bool simulated = false;

    bool operator==(const ZoneVisit&) const = default;
};

} // namespace waypost
