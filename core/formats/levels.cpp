#include "core/formats/levels.h"

#include <set>

namespace waypost {
namespace {

bool holdsDbm(const Tally& column)
{
    const auto weakest = column.lower_bound(-150);
    return weakest != column.end() && weakest->first <= -20;
}

size_t countBetween(const Tally& tally, double low, double high)
{
    size_t count = 0;
    for (auto at = tally.lower_bound(low); at != tally.end() && at->first <= high; ++at) {
        count += at->second;
    }
    return count;
}

bool isMarker(const Tally& tally, double level, size_t total)
{
    const size_t count = tally.at(level);
    if (!isPossibleDbm(level)) {
        constexpr std::array usual{100., -200., 200., 127., 255., -255., 999., -999., 9999., -9999.};
        return std::ranges::count(usual, level) > 0 || (count >= 3 && count * 100 >= total);
    }
    // Real levels thin out towards either end of their range. A marker is a round number that stands out
    // there.
    const auto othersWithin = [&](double reach) {
        return countBetween(tally, level - reach, level + reach) - count;
    };
    const bool standsAlone = level == 0 ? othersWithin(15) == 0 : level < -100 && othersWithin(4) == 0;
    return standsAlone || (count >= 3 && count > 3 * othersWithin(2));
}

} // namespace

Spelling inferSpelling(std::span<const Tally> columns, std::optional<SignalUnit> given, std::string_view file)
{
    size_t negativeColumns = 0;
    size_t positiveColumns = 0;
    std::set<double> positives;
    bool anyNegative = false;
    for (const Tally& column : columns) {
        anyNegative = anyNegative || (!column.empty() && column.begin()->first < 0);
        if (holdsDbm(column)) {
            ++negativeColumns;
            continue;
        }
        positiveColumns += std::distance(column.upper_bound(0), column.end()) > 1 ? 1 : 0;
        std::for_each(column.upper_bound(0), column.end(),
                      [&](const auto& entry) { positives.insert(entry.first); });
    }
    const bool plainlyDbm =
        negativeColumns > 0 ? negativeColumns >= positiveColumns : anyNegative && positives.size() < 2;
    const bool plainlyLinear =
        negativeColumns == 0 && std::distance(positives.upper_bound(150), positives.end()) > 1;
    if (given == SignalUnit::Linear && plainlyDbm && negativeColumns > 0) {
        fail("The signals in {} are negative, as dBm are, so they cannot be linear", file);
    }
    if (given == SignalUnit::Dbm && plainlyLinear) {
        fail("The signals in {} run up to {}, as linear ones do, so they cannot be dBm", file,
             *positives.rbegin());
    }
    if (!given && !plainlyDbm && !plainlyLinear && !positives.empty()) {
        fail("The signals in {} {}: say which unit they are in (--signal dbm or --signal linear)", file,
             negativeColumns > 0
                 ? "are negative in some columns and positive in more"
                 : "are small positive numbers, which could be dBm with no minus sign or light");
    }
    const SignalUnit unit = given.value_or(plainlyLinear ? SignalUnit::Linear : SignalUnit::Dbm);
    return {unit, unit == SignalUnit::Dbm && !anyNegative && positives.size() > 1};
}

NotHeard likelyMarker(std::span<const Tally> columns)
{
    Tally odd;
    size_t total = 0;
    for (const Tally& column : columns) {
        for (const auto& [level, count] : column) {
            if (holdsDbm(column)) {
                total += count;
                odd[level] += level == 0 || !isPossibleDbm(level) ? count : 0;
            }
        }
    }
    const auto commonest = std::ranges::max_element(odd, {}, &Tally::value_type::second);
    const bool common = commonest != odd.end() && commonest->second >= 3 && commonest->second * 100 >= total;
    return common ? NotHeard(commonest->first) : std::nullopt;
}

bool isUnlikeDbm(const Tally& column, size_t rows, NotHeard marker)
{
    size_t usual = 0;
    size_t strong = 0;
    size_t impossible = 0;
    for (const auto& [level, count] : column) {
        if (level != marker) {
            (!isPossibleDbm(level) ? impossible : level > -10 ? strong : usual) += count;
        }
    }
    return (usual == 0 && impossible > 0) ||
           (usual < strong + impossible && 2 * (strong + impossible) > rows && column.size() > 2) ||
           (usual == 0 && 2 * strong > rows);
}

std::vector<float> markersAmong(std::span<const Reading> readings)
{
    Tally ends; // only the two ends of the range matter
    for (const Reading& reading : readings) {
        if (reading.level < -95 || reading.level >= -15) {
            ++ends[reading.level];
        }
    }
    std::vector<float> markers;
    for (const auto& [level, count] : ends) {
        const bool round =
            level == 0 || level == -127 || level == -128 || (level <= -100 && std::fmod(level, 5) == 0);
        if ((round || !isPossibleDbm(level)) && isMarker(ends, level, readings.size())) {
            markers.push_back(static_cast<float>(level));
        }
    }
    std::ranges::stable_sort(markers, std::greater(),
                             [&](float level) { return std::pair(!isPossibleDbm(level), ends.at(level)); });
    return markers;
}

} // namespace waypost
