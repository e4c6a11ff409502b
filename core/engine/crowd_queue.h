#pragma once

#include "core/site/live_scan.h"

#include <deque>
#include <mutex>

namespace waypost {

/// Scans that wait to be sent as crowd scans, as lines of FIND3's JSON. A line holds the readings and the
/// hour, and nothing of the device. Any thread may use it.
class CrowdQueue {
public:
    static constexpr size_t mostBytes = 4 << 20;    ///< beyond this, the oldest scans go
    static constexpr size_t batchBytes = 256 << 10; ///< what the server takes in one request

    void add(const LiveScan& scan);
    /// The oldest lines, taken off the queue. Empty if there are none.
    std::string takeBatch();

private:
    std::string takeOldest();

    std::mutex m_mutex;
    std::deque<std::string> m_lines;
    size_t m_bytes = 0;
};

} // namespace waypost
