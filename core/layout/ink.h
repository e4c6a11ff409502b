#pragma once

#include "core/site/ground.h"
#include "core/site/plan.h"

namespace waypost {

/// The cells in which a plan has dark marks, other than its lettering and its frame.
struct Ink {
    Ground all;
    Ground heavy; ///< where they are as thick as a wall
};

/// On the cells of `grid`. It draws the plan.
Ink inkOn(const Ground& grid, const Plan& plan);

} // namespace waypost
