#pragma once

#include "core/site/live_scan.h"

#include <optional>

namespace waypost {

/// What one device's earlier posts say about its next: how its clock stands, and what its cache holds.
class Sender {
public:
    /// When by our clock it took the scan that it dated `sent`. Nothing if that was not just now.
    std::optional<Timestamp> localTime(std::optional<Timestamp> sent, Timestamp now);
    /// Whether this is the list that it sent last. A throttled phone repeats it to the last decibel.
    bool repeats(std::span<const Heard> list);

private:
    std::optional<Timestamp> m_offset; ///< the least lag seen, which is the difference between the clocks
    Timestamp m_lastSent = 0;
    Timestamp m_lastLag = 0;
    uint64_t m_lastList = 0;
};

} // namespace waypost
