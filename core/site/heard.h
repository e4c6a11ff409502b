#pragma once

#include "core/site/live_scan.h"
#include "core/site/project.h"

#include <optional>

// Readings as other programs give them, over HTTP or through the SDK.

namespace waypost {

constexpr size_t mostReadingsHeard = 5000; ///< in one scan
constexpr size_t longestName = 200;        ///< in bytes

/// `name`, unless it is too long or holds a control character. The Error calls it `what`.
std::string checkedName(std::string name, std::string_view what);

/// Adds a reading, unless its level stands for "not heard". Throws an Error if it can be neither.
void addHeard(std::vector<Heard>& heard, std::string id, std::optional<double> level, SignalUnit unit);

/// Corrects for a device that reads this many dB too high. Light has no such offset.
void subtractOffset(LiveScan& scan, double offset);
/// The same, by what a project knows of the scan's device.
void subtractOffset(LiveScan& scan, const Records<Device>& devices);

} // namespace waypost
