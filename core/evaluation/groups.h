#pragma once

#include "core/site/scan_table.h"

namespace waypost {

/// For each scan, a key that it shares with the scans that must stay on its side of a split, or nothing if
/// it belongs to no group. A key comes from the data's names and positions, never from the order of rows.
using GroupKeys = std::vector<std::optional<uint64_t>>;

/// Scans of one point. Scans along a walk are too alike to count as separate points, so a walk is one
/// group; where that leaves under five groups, each stretch of 30, 10 or 3 seconds is.
GroupKeys groupsByPoint(const ScanTable& table);
GroupKeys groupsByWalk(const ScanTable& table);
GroupKeys groupsByDevice(const ScanTable& table);
/// By day in UTC. Later days have lower keys.
GroupKeys groupsByDate(const ScanTable& table);
GroupKeys groupsByScan(const ScanTable& table);

/// In order, the keys that have a scan with a position.
std::vector<uint64_t> labelledGroups(const ScanTable& table, const GroupKeys& keys);

} // namespace waypost
