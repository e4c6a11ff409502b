#pragma once

#include "core/site/scan_table.h"

#include <array>

namespace waypost {

enum class PeriodBy {
    Automatic, ///< by survey if that gives two periods, or else by the longest span that does
    Survey,    ///< surveys that overlap in time, or share a day, are one period
    Month,
    Week,
    Day,
};

inline constexpr std::array periodByNames{"auto", "survey", "month", "week", "day"};
constexpr size_t mostPeriods = 400;

/// The scans of one stretch of time.
struct Period {
    std::string name;              ///< of its surveys, or its first day in UTC
    std::optional<Timestamp> time; ///< of its first scan
    std::vector<uint32_t> rows;
};

/// Oldest first. Any before the first surveyed scan join its period. Undated scans come first.
std::vector<Period> periodsOf(const ScanTable& table, PeriodBy by);

} // namespace waypost
