#pragma once

#include "core/methods/method.h"

namespace waypost {

double meanError(std::span<const Estimate> estimates, std::span<const Position> truths);

/// Fits on the holdout's training part, with complete settings, and answers its held-out scans.
Tuning trySettings(const Method& method, const Holdout& holdout, const Settings& settings,
                   const FitContext& context);

/// The default tuner, for the tuned parameters that are not given. From the presets it tries each
/// parameter's other choices, or steps through its candidates while the mean error on held-out places
/// falls, until no one change helps.
Tuning searchCandidates(const Method& method, const TrainingSet& set, const Settings& given,
                        const FitContext& context);

/// "grid", and the optimisers.
std::vector<std::string> tunerNames();

/// A wider search, by the tuner of that name: it also takes in every number that has candidates. "grid"
/// tries all of each parameter's candidates, and an optimiser any value between the least and the greatest.
Tuning searchWith(std::string_view tuner, const Method& method, const TrainingSet& set, const Settings& given,
                  const FitContext& context);

} // namespace waypost
