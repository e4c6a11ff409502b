#pragma once

#include "core/methods/method.h"

namespace waypost {

double meanError(std::span<const Estimate> estimates, std::span<const Position> truths);

/// Fits on the holdout's training part, with complete settings, and answers its held-out scans.
Tuning trySettings(const Method& method, const Holdout& holdout, const Settings& settings,
                   const FitContext& context);

/// The default tuner. For each tuned parameter that is not given, in turn, it keeps the candidate with
/// the least mean error on held-out places.
Tuning searchCandidates(const Method& method, const TrainingSet& set, const Settings& given,
                        const FitContext& context);

} // namespace waypost
