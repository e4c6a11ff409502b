#pragma once

#include "core/simulation/radio.h"
#include "core/site/plan.h"

namespace waypost {

/// What a sample's SVG says beyond its picture. The attributes are listed in docs/simulation.md.
struct SiteDrawing {
    int width = 0; ///< in pixels
    int height = 0;
    PlanTransform transform;
    std::vector<RadioWall> walls; ///< without their heights
};

SiteDrawing readSiteDrawing(const std::string& svg);

} // namespace waypost
