#pragma once

#include "core/simulation/radio.h"
#include "core/site/layout.h"
#include "core/site/plan.h"

namespace waypost {

/// What a sample's SVG says beyond its picture. The attributes are listed in docs/simulation.md.
struct SiteDrawing {
    int width = 0; ///< in pixels
    int height = 0;
    PlanTransform transform;
    std::vector<RadioWall> walls; ///< without their heights

    // These have no ids or floors yet.
    std::vector<Stroke> strokes;
    std::vector<Zone> zones;
    std::vector<Link> links; ///< each with its landing on this floor

    /// A grid's spots, less those where nobody could stand. Each strays at random by up to `scatter`
    /// of the pitch.
    std::vector<Metres> openSpots(double pitch, double scatter, Random& random) const;
};

SiteDrawing readSiteDrawing(const std::string& svg);

} // namespace waypost
