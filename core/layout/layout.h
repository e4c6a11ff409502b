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

/// Adds what the project lacks, so adding twice changes nothing.
LayoutCount addLayout(Project& project, const Layout& layout);

} // namespace waypost
