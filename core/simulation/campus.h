#pragma once

#include "core/base/task.h"
#include "core/site/scan_table.h"

namespace waypost {

/// How much of the campus is surveyed.
struct CampusOrder {
    size_t scans = 100'000;  ///< five to a point
    size_t testScans = 1000; ///< one to a point; the same whatever `scans` is
    int floors = 50;         ///< each is 280 m square and has 400 transmitters
};

/// A site for trying things at scale: a training and a test survey at random points, marked as simulated.
ScanTable simulateCampus(const CampusOrder& order, const Task& task = {});

} // namespace waypost
