#pragma once

#include "core/studies/study.h"
#include "ui/charts/chart.h"

namespace waypost::ui {

/// Our figures in each method's colour, and the paper's beside them in grey. The title says "simulated",
/// so that an exported picture does too.
Chart studyChart(const StudyFigure& figure);

} // namespace waypost::ui
