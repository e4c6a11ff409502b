#pragma once

#include "core/methods/method.h"

namespace waypost {

/// The radius is `scale` times the greater of an estimate's spread and `leastSpread`.
struct RadiusRule {
    std::optional<double> scale;
    double leastSpread = 0;
};

/// One that holds the truth at 90% of held-out places. If the tuning held out too few to tell, it fits more
/// folds. It has no scale if the survey has none to spare.
RadiusRule radiusRule(const Method& method, const TrainingSet& set, const Tuning& tuning,
                      const FitContext& context);

} // namespace waypost
