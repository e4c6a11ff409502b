#include "core/engine/ticker.h"

#include <utility>

namespace waypost {

Ticker::Ticker(std::chrono::milliseconds interval, std::function<void()> tick)
    : m_interval(interval),
      m_tick(std::move(tick)),
      m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void Ticker::wake()
{
    const std::scoped_lock lock(m_mutex);
    m_woken = true;
    m_wakeUp.notify_one();
}

void Ticker::run(const std::stop_token& stop)
{
    while (!stop.stop_requested()) {
        const auto next = std::chrono::steady_clock::now() + m_interval;
        m_tick();
        std::unique_lock lock(m_mutex);
        m_wakeUp.wait_until(lock, stop, next, [this] { return std::exchange(m_woken, false); });
    }
}

} // namespace waypost
