#pragma once

#include "core/calibration/visits.h"

namespace waypost {

struct DeviceOffset {
    std::string device;
    size_t scans = 0;
    size_t sharedPlaces = 0; ///< where another device has surveyed too; with none, there is no estimate
    double offset = 0;       ///< dB by which it reads higher than the reference
    double uncertainty = 0;  ///< one standard error
    bool isReference = false;
};

/// Compares devices where they surveyed within a few metres of each other, and fits one offset a device
/// to all those comparisons. Of devices that overlap, the one that reads in the middle is the reference,
/// so that the map stays right for a typical device that has no offset. Most scans first.
std::vector<DeviceOffset> estimateOffsets(std::span<const Visit> visits, const Names& devices);

} // namespace waypost
