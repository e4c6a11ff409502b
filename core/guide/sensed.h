#pragma once

#include "core/site/live_scan.h"
#include "core/site/scan_table.h"

#include <variant>

namespace waypost {

/// What a device tells of its walker.
using Sensed = std::variant<Step, LiveScan>;

inline Timestamp timeOf(const Sensed& sensed)
{
    return std::visit([](const auto& item) { return item.time; }, sensed);
}

/// The rows of the timed scans, by walk, and by device for those on no walk.
std::vector<std::vector<uint32_t>> journeysOf(const ScanTable& table);

/// One journey's scans and steps, in order of time.
std::vector<Sensed> sensedOn(const ScanTable& table, std::span<const uint32_t> journey);

} // namespace waypost
