#pragma once

#include "core/evaluation/comparison.h"
#include "core/site/project.h"

namespace waypost::ui {

/// What a report says of a project, before any of it is drawn.
struct Findings {
    /// Trains and tests the first method that is ticked in Compare, on the split chosen there. A random split
    /// by scan would flatter, so whole points are held out in its place.
    Findings(Project site, std::string title, const Task& task = {});

    Project project;
    std::string name;
    Timestamp date = 0;
    ScanTable table;              ///< the scans in use
    ScanTable surveyed;           ///< those that coverage rests on
    std::optional<double> target; ///< for the P90, in metres

    std::optional<Run> run;
    size_t trainScans = 0;
    size_t testScans = 0;
    std::string whyNoRun;
};

} // namespace waypost::ui
