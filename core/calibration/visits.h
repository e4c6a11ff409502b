#pragma once

#include "core/calibration/point_summary.h"

namespace waypost {

/// What one device heard in one square metre. A long stay then weighs no more than a short one.
struct Visit {
    Position at;
    uint32_t device = 0;
    size_t scans = 0;
    std::vector<LevelSummary> levels;
};

/// Of the scans that have a position, and are not in a test survey.
std::vector<Visit> visitsOf(const ScanTable& table);

} // namespace waypost
