#pragma once

#include "core/methods/fusion/atlas.h"

namespace waypost::fusion {

/// After a later batch. Its labelled scans join the survey, whose older scans nearby fade; its crowd scans
/// are placed, and push out the oldest nearby; and transmitters are found lost, new, moved or changed in
/// power. Nothing if the crowd's levels do not fit the survey wherever it is placed.
std::optional<Atlas> afterUpdate(Atlas atlas, const TrainingSet& batch, const Recipe& recipe,
                                 const Task& task);

} // namespace waypost::fusion
