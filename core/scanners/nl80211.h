#pragma once

#include "core/site/live_scan.h"

#include <optional>

struct nlmsghdr;

namespace waypost {

/// An entry of the kernel's list of access points, where it stays for 30 s after it was last heard.
struct AccessPoint {
    Heard heard;
    Timestamp seen = 0;
    bool connected = false;
};

/// Reads the list, which needs no privilege and starts no scan. Throws an Error.
std::vector<AccessPoint> readAccessPoints(const std::string& adapter);

/// One message of the kernel's reply to GET_SCAN, received at `now`. Nothing if it lacks an address, a level
/// in dBm or an age.
std::optional<AccessPoint> parseAccessPoint(nlmsghdr* message, Timestamp now);

/// The scan made of what was heard after `since`. Nothing if the list is only a cache of earlier scans.
std::optional<LiveScan> freshScan(std::span<const AccessPoint> list, Timestamp since, Timestamp now);

} // namespace waypost
