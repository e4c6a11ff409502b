#pragma once

#include "core/formats/collector.h"

// Phone traces of the Indoor Location Competition 2.0: one walk a file.

namespace waypost {

/// A phone also lists what it heard in earlier scans. Those readings, and any older than this, are from
/// somewhere else.
constexpr Timestamp oldestReading = 5000;

bool isTrace(std::string_view text);

struct TraceSummary {
    std::string floor;
    size_t staleReadings = 0; ///< dropped
};

TraceSummary readTrace(const Path& name, std::string_view text, const Survey& survey, Collector& collector);

} // namespace waypost
