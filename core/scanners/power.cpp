#include "core/scanners/power.h"

#include "core/scanners/bus.h"

namespace waypost {
namespace {

constexpr auto loginService = "org.freedesktop.login1";
constexpr auto loginPath = "/org/freedesktop/login1";
constexpr auto loginInterface = "org.freedesktop.login1.Manager";

} // namespace

StayAwake::StayAwake(const QString& reason, const QDBusConnection& bus)
{
    BusObject{bus, loginService, loginPath, loginInterface}.call(
        "Inhibit", {"sleep:idle", "Waypost", reason, "block"}, this, [this](const QDBusMessage& reply) {
            m_lock = reply.arguments().value(0).value<QDBusUnixFileDescriptor>();
        });
}

SleepWatcher::SleepWatcher(QObject* parent, QDBusConnection bus) : QObject(parent)
{
    bus.connect(loginService, loginPath, loginInterface, "PrepareForSleep", this,
                SLOT(prepareForSleep(bool)));
}

void SleepWatcher::prepareForSleep(bool starting)
{
    if (starting) {
        Q_EMIT sleeping();
    } else {
        Q_EMIT woke();
    }
}

} // namespace waypost
