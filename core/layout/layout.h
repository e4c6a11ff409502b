#pragma once

#include "core/site/project.h"

namespace waypost {

/// Strokes, zones and links on their way into a project. They need no ids.
struct Layout {
    std::vector<Stroke> strokes;
    std::vector<Zone> zones;
    std::vector<Link> links;

    /// With its strokes and zones on this floor.
    Layout on(Uid floor) const;
};

struct LayoutCount {
    size_t strokes = 0;
    size_t zones = 0;
    size_t links = 0;

    bool any() const { return strokes + zones + links > 0; }
    /// "12 zones, 1 link", or "nothing".
    std::string words() const;
};

/// What becomes of the category, message and safety of a zone that the project has already.
enum class KnownZones : uint8_t { Keep, Update };

/// Adds what the project lacks, so adding twice changes nothing.
LayoutCount addLayout(Project& project, const Layout& layout, KnownZones known = KnownZones::Keep);

// In metres.
constexpr double usualWallWidth = 0.15;
constexpr double usualOpeningWidth = 1;
constexpr double widestStroke = 100;

/// The stroke. Throws if its width is out of range.
Stroke checked(Stroke stroke);

/// Throws if there is none of this name.
LinkKind linkKindNamed(std::string_view name);

/// The corners as given, but that two are the opposite corners of an upright rectangle.
std::vector<Metres> zoneOutline(std::vector<Metres> corners);
/// Anticlockwise from the lowest.
std::vector<Metres> cornersOf(const Bounds& box);

/// Whether the stroke is a filled one that hides all of this.
bool covers(const Stroke& stroke, const Bounds& bounds);

} // namespace waypost
