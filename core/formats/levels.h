#pragma once

#include "core/formats/read_options.h"
#include "core/site/transmitter_id.h"

// What the numbers in a file's signal columns mean.

namespace waypost {

/// Stricter than for a scanner: in a table, a small positive number is likelier a marker or a lost minus
/// sign.
constexpr bool isPossibleDbm(double level)
{
    return level <= 0 && isPlausibleDbm(level);
}

/// How often each number occurs in a sample of one column.
using Tally = std::map<double, size_t>;

struct Spelling {
    SignalUnit unit = SignalUnit::Dbm;
    bool signless = false; ///< dBm with no minus signs
};

/// Throws, naming `file`, if the numbers leave the unit open or plainly contradict the one given.
Spelling inferSpelling(std::span<const Tally> columns, std::optional<SignalUnit> given,
                       std::string_view file);

/// The commonest number that cannot be, or is far too common to be, a level in dBm, in columns that also hold
/// levels.
NotHeard likelyMarker(std::span<const Tally> columns);

/// Whether the column holds mostly what is neither a level in dBm nor the marker.
bool isUnlikeDbm(const Tally& column, size_t rows, NotHeard marker);

/// The numbers that look like markers among all of a file's readings in dBm: impossible levels first, then
/// the commonest.
std::vector<float> markersAmong(std::span<const Reading> readings);

} // namespace waypost
