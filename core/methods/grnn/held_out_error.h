#pragma once

#include "core/methods/common/radio_map.h"

namespace waypost {

/// A GRNN's error as a function of σ, with each place held out in turn. It covers a sample of the scans
/// and their nearest neighbours from other places, whose distances are worked out once.
class HeldOutError {
public:
    /// `map` is that of `set`, which has at least two places.
    HeldOutError(const RadioMap& map, const TrainingSet& set, const FitContext& context);

    /// The root mean square error. Any number of threads may ask at once.
    double operator()(double sigma) const;

    /// The exponent past which a weight, beside the nearest scan's 1, is too small to matter.
    static constexpr float negligible = 16;

private:
    /// One held-out scan's neighbours, nearest first.
    struct Neighbourhood {
        std::vector<float> excess;               ///< d², less the nearest's
        std::array<std::vector<float>, 3> steps; ///< from the truth to the neighbour
    };

    std::vector<Neighbourhood> m_scans;
};

} // namespace waypost
