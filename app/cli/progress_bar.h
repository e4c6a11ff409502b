#pragma once

#include "core/base/clock.h"
#include "core/base/task.h"

#include <atomic>

namespace waypost::cli {

/// Draws a task's progress on stderr, if that is a terminal and the work is long enough to wait for.
class ProgressBar {
public:
    ~ProgressBar();
    Task task();

private:
    void draw(double done);

    Stopwatch m_age;
    std::atomic<int> m_percent = -1;
};

} // namespace waypost::cli
