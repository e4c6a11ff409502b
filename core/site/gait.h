#pragma once

#include "core/site/scan_table.h"
#include "core/site/survey_density.h"

namespace waypost {

/// What a survey's walks teach a tracker: how counted steps turn into metres on the plan, and where they
/// went.
struct Gait {
    /// Degrees clockwise from the plan's up to a compass's north. None if no walk has shown it.
    std::optional<double> north;
    /// A step's true length over its counted length.
    double stride = 1;
    /// By floor. None unless the survey was mostly walked: one made of points is even enough.
    std::vector<SurveyDensity> densities;
    /// By floor, likewise: the walks' marks. They lie at junctions and doors, where other walkers turn too.
    std::vector<std::vector<Metres>> corners;

    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self) { return std::tie(self.north, self.stride, self.densities, self.corners); }
};

/// How far the steps say that the walker was, at this time, from the even straight line between two marks.
Metres detourOf(const Walk& walk, const Gait& gait, Timestamp time);

/// For a model with these floors.
Gait gaitOf(const ScanTable& table, std::span<const Floor> floors);

} // namespace waypost
