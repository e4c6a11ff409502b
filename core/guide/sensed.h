#pragma once

#include "core/site/journeys.h"

#include <variant>

namespace waypost {

/// What a device tells of its walker.
using Sensed = std::variant<Step, LiveScan>;

inline Timestamp timeOf(const Sensed& sensed)
{
    return std::visit([](const auto& item) { return item.time; }, sensed);
}

/// One journey's scans and steps, in order of time.
std::vector<Sensed> sensedOn(const ScanTable& table, const Journey& journey);

} // namespace waypost
