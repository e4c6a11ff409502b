#pragma once

#include "core/site/live_scan.h"

#include <optional>

class QJsonObject;
class QJsonValue;

namespace waypost {

/// One scan as FIND3's clients write it.
struct Find3Scan {
    std::string device;
    std::string location;          ///< a room's name, not a position
    std::optional<Timestamp> time; ///< by the sender's clock, if that is set
    std::vector<Heard> heard;      ///< Wi-Fi first
    size_t wifiCount = 0;
    SignalUnit unit = SignalUnit::Dbm;
};

/// Clients count in seconds, milliseconds or nanoseconds. One whose clock is not set sends 0 or its uptime.
std::optional<Timestamp> find3Time(const QJsonValue& value);

/// Reads the body of `POST /data`, or a line of a dump, in FIND3's form or its forerunner's
/// ("wifi-fingerprint"). Throws an Error that names the field at fault.
Find3Scan parseFind3(std::string_view json);
Find3Scan find3ScanOf(const QJsonObject& body);

} // namespace waypost
