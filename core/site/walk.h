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

/// A timed path on one floor. Between marks the walker goes straight, at an even pace.
struct Walk {
    Uid id = Uid::None;
    std::string name;
    Uid floor = Uid::None;
    double z = 0;
    std::vector<Mark> marks; ///< in order of time; none if the walk only groups its scans

    bool operator==(const Walk&) const = default;

    /// Nothing before the first mark or after the last.
    std::optional<Metres> at(Timestamp time) const;
};

} // namespace waypost
