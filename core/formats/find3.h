#pragma once

#include "core/site/live_scan.h"

#include <optional>

namespace waypost {

/// One scan as FIND3's clients write it. Levels are in dBm.
struct Find3Scan {
    static constexpr size_t maxReadings = 5000;
    static constexpr size_t maxNameBytes = 200;

    std::string device;
    std::string location;          ///< a room's name, not a position
    std::optional<Timestamp> time; ///< by the sender's clock, if that is set
    std::vector<Heard> heard;      ///< Wi-Fi first
    size_t wifiCount = 0;
};

/// Reads the body of `POST /data`, or a line of a dump, in FIND3's form or its forerunner's
/// ("wifi-fingerprint"). Throws an Error that names the field at fault.
Find3Scan parseFind3(std::string_view json);

} // namespace waypost
