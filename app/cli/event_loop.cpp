#include "app/cli/event_loop.h"

#include "app/cli/offscreen.h"

#include <QSocketNotifier>

#include <sys/eventfd.h>

#include <csignal>

namespace waypost::cli {

EventLoop::EventLoop() : m_application(offscreenApplication()) // a server draws plans, to find their walls
{
    // A signal handler may do little more than write to a descriptor.
    static const int interrupted = eventfd(0, EFD_CLOEXEC);
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int) { eventfd_write(interrupted, 1); });
    }
    QObject::connect(new QSocketNotifier(interrupted, QSocketNotifier::Read, m_application.get()),
                     &QSocketNotifier::activated, &EventLoop::quit);
}

} // namespace waypost::cli
