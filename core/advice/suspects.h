#pragma once

#include "core/base/task.h"
#include "core/site/scan_table.h"

namespace waypost {

/// A point whose signals belong somewhere else: a mis-click, or the wrong floor.
struct SuspectPoint {
    uint32_t row = 0; ///< its first scan in the table
    Position at;
    Position likely; ///< amid the places that sound most like it

    bool isOnWrongFloor() const { return at.floor != likely.floor; }
};

/// The farthest from home first. Scans on walks count as evidence, but are never suspects.
std::vector<SuspectPoint> findSuspects(const ScanTable& table, const Task& task = {});

} // namespace waypost
