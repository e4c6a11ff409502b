#pragma once

#include "core/site/project.h"

#include <functional>

// Questions and edits that span several kinds of record, and keep them consistent.

namespace waypost {

using ScanFilter = std::function<bool(const StoredScan&)>;

/// Neither the scan nor its survey is switched off.
bool isInUse(const Project& project, const StoredScan& scan);

struct ScanTally {
    size_t all = 0;
    size_t inUse = 0;
};

/// A planned point has no entry.
std::unordered_map<Uid, ScanTally> tallyByPoint(const Project& project);

/// The floor's plan, points and walks. With no floor, those of the whole site.
Bounds boundsOf(const Project& project, Uid floor = Uid::None);

/// With the points, walks and surveys that this leaves without a scan.
void eraseScans(Project& project, const ScanFilter& matches);
/// Each with all that lies on it or hangs from it.
void erasePoint(Project& project, Uid point);
void eraseWalk(Project& project, Uid walk);
void eraseFloor(Project& project, Uid floor);

/// Planned points at whole multiples of `spacing` within `area`, back and forth, row by row. Spots that
/// have a point already are left out.
void planGrid(Project& project, Uid floor, const Bounds& area, double spacing, double z);

} // namespace waypost
