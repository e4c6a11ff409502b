#pragma once

#include "core/advice/area.h"
#include "core/site/plan.h"

namespace waypost {

/// The building on a plan, as its lines enclose it.
struct Outline {
    Area inside;
    Area standing; ///< the part of it that is clear of the lines
};

/// Empty if the lines enclose nothing. It draws the plan, so keep the result.
Outline findOutline(const Plan& plan);

} // namespace waypost
