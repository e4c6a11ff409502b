#pragma once

#include "core/tracking/evidence.h"

namespace waypost::tracking {

/// A scan of a walk, and the steps since the one before.
struct Leg {
    std::span<const Step> steps;
    Evidence evidence;
};

/// One fix a leg, each from the whole walk. All the evidence is weighable. `lastSteps` follow the last scan.
std::vector<Fix> smoothed(const Model& model, std::span<const Leg> legs, std::span<const Step> lastSteps,
                          const Task& task);

} // namespace waypost::tracking
