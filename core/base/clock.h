#pragma once

#include <chrono>
#include <cstdint>

namespace waypost {

/// Milliseconds since 1970, UTC.
using Timestamp = int64_t;

inline Timestamp currentTime()
{
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

} // namespace waypost
