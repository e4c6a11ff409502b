#pragma once

#include "core/methods/method.h"

namespace waypost::fusion {

/// Chooses the settings that are not given, on places held out of the survey. It uses the quick recipe,
/// and fits the members again only for a new `smoothing`.
Tuning searchSettings(const Method& method, const TrainingSet& set, const Settings& given,
                      const FitContext& context);

} // namespace waypost::fusion
