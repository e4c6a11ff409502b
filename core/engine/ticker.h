#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <thread>

namespace waypost {

/// A thread that calls `tick` at once and then at an interval. Destroying it waits for a running call.
class Ticker {
public:
    /// `tick` must not throw.
    Ticker(std::chrono::milliseconds interval, std::function<void()> tick);

    /// Brings the next call forward.
    void wake();

private:
    void run(const std::stop_token& stop);

    std::chrono::milliseconds m_interval;
    std::function<void()> m_tick;
    std::mutex m_mutex;
    std::condition_variable_any m_wakeUp;
    bool m_woken = false;
    std::jthread m_thread;
};

} // namespace waypost
