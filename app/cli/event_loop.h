#pragma once

#include <QCoreApplication>

namespace waypost::cli {

/// For a command that waits on devices or sockets. Ctrl-C and SIGTERM end the loop, not the program.
class EventLoop {
public:
    EventLoop();

    /// The context for timers and answers that must not outlive the loop.
    const QObject* context() const { return &m_application; }
    static void run() { QCoreApplication::exec(); }
    static void quit() { QCoreApplication::quit(); }

private:
    int m_argumentCount = 1;
    std::string m_name = "waypost-cli";
    char* m_arguments = m_name.data();
    QCoreApplication m_application{m_argumentCount, &m_arguments};
};

} // namespace waypost::cli
