#pragma once

#include "core/site/scan_table.h"

namespace waypost {

/// How counted steps turn into metres on a site's plan.
struct Gait {
    /// Degrees clockwise from the plan's up to a compass's north. None if no walk has shown it.
    std::optional<double> north;
    /// A step's true length over its counted length.
    double stride = 1;

    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self) { return std::tie(self.north, self.stride); }
};

/// From the walks that have both marks and steps.
Gait gaitOf(const ScanTable& table);

} // namespace waypost
