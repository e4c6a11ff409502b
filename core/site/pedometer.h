#pragma once

#include "core/site/walk.h"

#include <span>

namespace waypost {

/// One reading of a phone's three-axis sensor, on Android's axes: x to the right of the screen, y up it.
struct SensorSample {
    Timestamp time = 0;
    double x = 0;
    double y = 0;
    double z = 0;
};

/// The steps of someone who holds a phone before them. `accelerations` are in m/s², with gravity;
/// `rotations` are rotation vectors. Both are in order of time, at any rate from about 10 Hz. A step depends
/// on no sample later than its own time. Without rotations there are no steps, as they would have no heading.
std::vector<Step> countSteps(std::span<const SensorSample> accelerations,
                             std::span<const SensorSample> rotations);

} // namespace waypost
