#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace waypost {

/// Unwinds work that the user has cancelled. It is not an Error: there is nothing to report.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Long work's line to whoever waits for it. Safe to use from several threads. `Task{}` runs unobserved.
class Task {
public:
    using Listener = std::function<void(double done)>;

    Task() = default;
    explicit Task(std::stop_token stop, Listener listener = {});

    /// Throws Cancelled once a stop is requested.
    void checkpoint() const;
    /// Reports the share done, 0 to 1, and is a checkpoint.
    void progress(double done) const;
    /// A task whose 0 to 1 is this one's `from` to `to`.
    Task part(double from, double to) const;
    /// A task that stops with this one and reports nothing.
    Task silent() const { return Task(m_stop); }

private:
    std::stop_token m_stop;
    Listener m_listener;
};

} // namespace waypost
