#pragma once

#include "core/methods/method.h"

namespace waypost {

/// The factor from an estimate's spread to a radius that holds the truth at 90% of held-out places. If the
/// tuning held out too few to tell, it fits more folds. Nothing if the survey has none to spare.
std::optional<double> radiusScale(const Method& method, const TrainingSet& set, const Tuning& tuning,
                                  const FitContext& context);

} // namespace waypost
