#pragma once

#include "core/formats/grid_plan.h"

namespace waypost {

/// Hands the collector each row's scan, or the reason why it gives none.
void readGrid(const Grid& grid, const GridPlan& plan, Collector& collector, const Task& task);

} // namespace waypost
