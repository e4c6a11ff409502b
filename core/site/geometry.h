#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <tuple>

namespace waypost {

/// A spot on a floor, or a step across it, in metres: x right, y up.
struct Metres {
    double x = 0;
    double y = 0;

    bool operator==(const Metres&) const = default;
    Metres operator+(Metres other) const { return {x + other.x, y + other.y}; }
    Metres operator-(Metres other) const { return {x - other.x, y - other.y}; }
    Metres operator*(double factor) const { return {x * factor, y * factor}; }
    double dot(Metres other) const { return x * other.x + y * other.y; }
    /// Positive if `other` points to the left of this.
    double cross(Metres other) const { return x * other.y - y * other.x; }
    double length() const { return std::sqrt(dot(*this)); }
    static auto fields(auto& self) { return std::tie(self.x, self.y); }
};

/// Whether a spot could be on Earth, in any map's metres. Not so if it is not a number.
inline bool isWithinReach(Metres at)
{
    return at.length() <= 1e8;
}

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// One metre along a heading, in degrees clockwise from up.
inline Metres directionOf(double heading)
{
    return {std::sin(heading * radiansPerDegree), std::cos(heading * radiansPerDegree)};
}

/// Degrees clockwise from up, from -180 to 180.
inline double headingOf(Metres direction)
{
    return std::atan2(direction.x, direction.y) / radiansPerDegree;
}

/// A spot in the site, in metres, z up. `floor` indexes the floors of the table or model that it is from.
struct Position {
    double x = 0;
    double y = 0;
    double z = 0;
    uint32_t floor = 0;

    auto operator<=>(const Position&) const = default;
    Metres xy() const { return {x, y}; }
    static auto fields(auto& self) { return std::tie(self.x, self.y, self.z, self.floor); }
};

inline double horizontalDistance(const Position& a, const Position& b)
{
    return (a.xy() - b.xy()).length();
}

inline double distance(const Position& a, const Position& b)
{
    return Metres{horizontalDistance(a, b), a.z - b.z}.length();
}

/// An upright rectangle in metres. It is empty until it includes a spot.
struct Bounds {
    static constexpr double far = std::numeric_limits<double>::infinity();

    Metres low{far, far};
    Metres high{-far, -far};

    bool operator==(const Bounds&) const = default;
    bool empty() const { return low.x > high.x; }
    Metres size() const { return high - low; }
    Metres centre() const { return (low + high) * 0.5; }
    bool contains(Metres at) const
    {
        return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
    }
    Bounds grown(double margin) const
    {
        return empty() ? *this : Bounds{low - Metres{margin, margin}, high + Metres{margin, margin}};
    }

    void include(Metres at)
    {
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }

    void include(const Bounds& other)
    {
        if (!other.empty()) {
            include(other.low);
            include(other.high);
        }
    }

    static auto fields(auto& self) { return std::tie(self.low, self.high); }
};

} // namespace waypost
