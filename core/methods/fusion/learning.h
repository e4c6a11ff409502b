#pragma once

#include "core/methods/fusion/atlas.h"

namespace waypost::fusion {

/// Places crowd scans of the survey's own time, and adds them.
Atlas withCrowd(Atlas atlas, const TrainingSet& set, const Recipe& recipe, const FitContext& context);

/// After a later batch. Its labelled scans join the survey, whose older scans nearby fade; its crowd scans
/// are placed, and push out the oldest in their cells; and transmitters are found lost, new or moved.
Atlas afterUpdate(Atlas atlas, const TrainingSet& batch, const Recipe& recipe, const FitContext& context);

} // namespace waypost::fusion
