#pragma once

#include "core/methods/fusion/atlas.h"

namespace waypost::fusion {

/// After a later batch. Its labelled scans join the survey, whose older scans nearby fade; its crowd scans
/// are placed, and push out the oldest nearby; and transmitters are found lost, new, moved or changed in
/// power.
/// A crowd whose levels do not fit the survey wherever it is placed teaches nothing. If the batch is no more
/// than that, there is no result.
std::optional<Atlas> afterUpdate(Atlas atlas, const TrainingSet& batch, const Recipe& recipe,
                                 const Task& task);

} // namespace waypost::fusion
