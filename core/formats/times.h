#pragma once

#include "core/base/clock.h"
#include "core/formats/read_options.h"

namespace waypost {

constexpr Timestamp dayLength = 86'400'000;
constexpr double spreadsheetDaysTo1970 = 25'569;

/// What a cell's time is if its date has the day first, and if it has the month first. Most spellings give
/// the same for both; 13/02/2024 gives only one; what is not a time gives neither.
struct TimeReadings {
    std::optional<Timestamp> dayFirst;
    std::optional<Timestamp> monthFirst;

    std::optional<Timestamp> in(DateOrder order) const
    {
        return order == DateOrder::DayFirst ? dayFirst : monthFirst;
    }
};

/// Dates and times in figures or with English month names, 20190219152821980, or a number. A time with no
/// zone is taken as UTC. `step` is the milliseconds to one unit of a number, if that is known.
TimeReadings readTime(std::string_view text, std::optional<double> step = {});

/// The cells of a date and of a time of day as one text. Spreadsheets write a date as its midnight.
std::string dateWithClock(std::string_view date, std::string_view clock);

/// 2019-02-19T15:28:21.980Z, less the milliseconds if there are none.
std::string isoTime(Timestamp time);

} // namespace waypost
