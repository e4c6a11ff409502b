#pragma once

#include "core/site/geometry.h"

#include <optional>
#include <string_view>
#include <vector>

namespace waypost {

enum class FixStatus : uint8_t {
    Ok,
    Outside,  ///< a position, but the scan is unlike anything surveyed
    NoSignal, ///< no known transmitter, so no position
};

constexpr std::string_view statusName(FixStatus status)
{
    return status == FixStatus::Ok ? "ok" : status == FixStatus::Outside ? "outside" : "no-signal";
}

/// A model's answer to one scan.
struct Fix {
    FixStatus status = FixStatus::NoSignal;
    Position position;            ///< its floor indexes the model's floors
    std::optional<double> radius; ///< horizontal; holds the truth 90% of the time

    bool hasPosition() const { return status != FixStatus::NoSignal; }
    bool operator==(const Fix&) const = default;
    static auto fields(auto& self) { return std::tie(self.status, self.position, self.radius); }
};

/// Where a scan may have been taken: a probability for each square cell that has any to speak of.
struct Belief {
    double cellSize = 0;
    std::vector<Position> cells; ///< centres
    std::vector<float> probabilities;
};

} // namespace waypost
