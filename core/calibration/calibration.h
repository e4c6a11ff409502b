#pragma once

#include "core/base/task.h"
#include "core/calibration/device_offsets.h"

// Calibration changes what methods see (ScanView::InUse), and never a stored reading.

namespace waypost {

/// A transmitter that seems to move, or that the user has ruled on.
struct Suspect {
    enum class Reason { Moves, HotspotName, UsersChoice };

    std::string transmitter;
    std::string label;
    Reason reason = Reason::Moves;
    double radius = 0; ///< if it moves: how far, in metres, its strongest readings are spread
};

struct Calibration {
    std::vector<DeviceOffset> devices;
    std::vector<Suspect> suspects;
};

/// What the raw scans say, whether or not calibration is on. Test surveys have no say, and light has
/// neither offsets nor hotspots.
Calibration estimateCalibration(const Project& project, const Task& task = {});

/// Stores the offsets and what is left out if calibration is on, and otherwise clears them.
/// The user's rulings hold either way.
void applyCalibration(Project& project, const Calibration& calibration);

/// It is off in a project that has only been imported, so that a published data set gives its own figures.
bool isCalibrationOn(const Project& project);
void switchCalibration(Project& project, bool on);
/// For recording and merging: switches it on, unless the user has switched it off.
void requestCalibration(Project& project);
/// Estimates and applies it, if it is on.
void recalibrate(Project& project);

} // namespace waypost
