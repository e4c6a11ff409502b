#pragma once

#include <QCoreApplication>

#include <memory>

namespace waypost::cli {

/// For a command that waits on devices or sockets. Ctrl-C and SIGTERM end the loop, not the program.
class EventLoop {
public:
    EventLoop();

    /// The context for timers and answers that must not outlive the loop.
    const QObject* context() const { return m_application.get(); }
    static void run() { QCoreApplication::exec(); }
    static void quit() { QCoreApplication::quit(); }

private:
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace waypost::cli
