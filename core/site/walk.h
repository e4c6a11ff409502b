#pragma once

#include "core/base/clock.h"
#include "core/base/uid.h"
#include "core/site/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace waypost {

/// Where the walker was at one moment.
struct Mark {
    Timestamp time = 0;
    Metres at;

    bool operator==(const Mark&) const = default;
    static auto fields(auto& self) { return std::tie(self.time, self.at); }
};

/// One footfall, as a phone counted it.
struct Step {
    Timestamp time = 0;
    float heading = 0; ///< degrees clockwise from the compass's north
    float length = 0;  ///< metres

    /// For stored data, and what an app gives.
    bool isValid() const { return std::isfinite(heading) && length >= 0 && length <= 100; }
    bool operator==(const Step&) const = default;
    static auto fields(auto& self) { return std::tie(self.time, self.heading, self.length); }
};

/// A timed path on one floor. Between marks the walker goes straight, at an even pace.
struct Walk {
    Uid id = Uid::None;
    std::string name;
    Uid floor = Uid::None;
    double z = 0;
    std::vector<Mark> marks; ///< in order of time; none if the walk only groups its scans
    std::vector<Step> steps; ///< in order of time; none if the device had no motion sensors

    bool operator==(const Walk&) const = default;

    /// Nothing before the first mark or after the last.
    std::optional<Metres> at(Timestamp time) const;
};

} // namespace waypost
