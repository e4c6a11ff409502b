#pragma once

#include "core/formats/read_options.h"

// What a column's name alone says.

namespace waypost {

struct ColumnName {
    enum class Sureness : uint8_t {
        Unknown, ///< a signal, unless its values or its neighbours say otherwise
        Likely,  ///< one of the role's other names
        Plain,   ///< the role's own name; for a signal, a MAC address or "RSSI"
    };

    ColumnRole role = ColumnRole::Signal;
    Sureness sureness = Sureness::Unknown;
    std::optional<double> step;        ///< metres or milliseconds to one unit, from "x (cm)" or "time_ms"
    std::string transmitter;           ///< its id, should it be a signal
    std::optional<SignalUnit> rawUnit; ///< see rawColumnName
    bool isLongitude = false;
};

ColumnName readColumnName(std::string_view name);

/// "AP-1 [raw dbm]": a signal whatever it is called, with its id and its levels exactly as written.
std::string rawColumnName(std::string_view transmitter, SignalUnit unit);

/// "Day 2 [test] [simulated]": a survey's name and marks in one cell.
std::string markedSurveyName(const Survey& survey);
Survey surveyFromMarkedName(std::string_view text);

} // namespace waypost
