#include "app/cli/progress_bar.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

namespace waypost::cli {

ProgressBar::~ProgressBar()
{
    if (m_percent >= 0) {
        std::fputs("\033[K", stderr);
    }
}

Task ProgressBar::task()
{
    return ::isatty(STDERR_FILENO) ? Task({}, [this](double done) { draw(done); }) : Task();
}

void ProgressBar::draw(double done)
{
    const int percent = std::clamp(static_cast<int>(100 * done), 0, 100);
    if (m_age.seconds() > 0.3 && m_percent.exchange(percent) != percent) {
        // The cursor goes back to the line's start, so that what is printed next covers the bar.
        const std::string bar = fmt::format("[{:<10}] {:3}%", std::string(percent / 10, '#'), percent);
        fmt::print(stderr, "\033[K{}\r", percent < 100 ? bar : "");
    }
}

} // namespace waypost::cli
