#include "core/base/task.h"

#include <cmath>

namespace waypost {

Task::Task(std::stop_token stop, Listener listener) : m_stop(std::move(stop)), m_listener(std::move(listener))
{
}

void Task::checkpoint() const
{
    if (m_stop.stop_requested()) {
        throw Cancelled();
    }
}

void Task::progress(double done) const
{
    checkpoint();
    if (m_listener) {
        m_listener(done);
    }
}

Task Task::part(double from, double to) const
{
    if (!m_listener) {
        return *this;
    }
    return Task(m_stop,
                [listener = m_listener, from, to](double done) { listener(std::lerp(from, to, done)); });
}

} // namespace waypost
