#pragma once

#include "core/site/project.h"

namespace waypost {

/// How one transmitter was heard in some scans.
struct LevelSummary {
    uint32_t transmitter = 0;
    double mean = 0;   ///< over the scans that heard it
    double spread = 0; ///< their sample standard deviation; NaN if there is only one
    uint32_t heard = 0;
};

/// In order of transmitter.
std::vector<LevelSummary> summariseLevels(std::span<const Fingerprint> scans);

/// A point's calibrated fingerprint.
struct PointSummary {
    struct Row {
        std::string transmitter;
        std::string label;
        bool leftOut = false;
        double mean = 0;
        double spread = 0;
        double heardShare = 0; ///< of the scans by the devices that heard it, 0 to 1
    };

    size_t scans = 0;
    std::vector<Row> rows; ///< strongest first
};

/// Of the point's scans that are switched on, less their devices' offsets.
PointSummary summarisePoint(const Project& project, Uid point);

} // namespace waypost
