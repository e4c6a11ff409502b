#pragma once

#include "core/site/project_scans.h"

#include <array>
#include <map>

namespace waypost {

enum class ColumnRole : uint8_t {
    Ignore,
    Signal, ///< one transmitter's levels
    X,
    Y,
    Z,
    Floor,
    Building,
    Time,
    Date, ///< beside a time of day
    Device,
    Walk,
    Survey,
    Scan,        ///< with one reading a row: which rows belong together,
    Transmitter, ///< who was heard,
    Level,       ///< and how strongly
    Readings,    ///< id:level,id:level
};

/// As the user spells them, in the order of ColumnRole.
constexpr std::array<std::string_view, 16> columnRoleNames{
    "ignore", "signal", "x",    "y",      "z",    "floor",       "building", "time",
    "date",   "device", "walk", "survey", "scan", "transmitter", "level",    "readings"};

constexpr std::string_view roleName(ColumnRole role)
{
    return columnRoleNames[static_cast<size_t>(role)];
}

enum class DateOrder : uint8_t { DayFirst, MonthFirst };

/// The level that stands for "not heard", or none if every number is a reading.
using NotHeard = std::optional<double>;

/// What the user says about a source. Whatever is left unsaid is inferred, or asked for in an Error.
struct ReadOptions {
    std::optional<SignalUnit> unit;
    std::optional<NotHeard> notHeard;
    std::map<std::string, ColumnRole> roles; ///< by column name, in lower case
    std::optional<double> scale;             ///< metres to one unit of x and y
    std::string sheet;
    std::optional<size_t> headerLine; ///< 0 if there is no header: columns are then named 1, 2, 3...
    std::optional<DateOrder> dateOrder;
    std::optional<char> decimalMark;
    bool strict = false;             ///< a row that would be refused is an Error
    ScanView view = ScanView::InUse; ///< whether to take what is switched off

    bool operator==(const ReadOptions&) const = default;
};

} // namespace waypost
