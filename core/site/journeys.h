#pragma once

#include "core/site/live_scan.h"
#include "core/site/scan_table.h"

// A table's scans, as their devices delivered them.

namespace waypost {

/// The rows of one device's timed scans, in order of time.
using Journey = std::vector<uint32_t>;

/// One for each device on each walk. A device's other scans go on from one survey into the next, unless the
/// two overlap in time, as the work of two people with one kind of phone does, or only one is simulated.
std::vector<Journey> journeysOf(const ScanTable& table);

/// Its time is 0 if the row has none.
LiveScan liveScanOf(const ScanTable& table, size_t row);

} // namespace waypost
