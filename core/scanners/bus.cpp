#include "core/scanners/bus.h"

#include <QDBusArgument>
#include <QDBusPendingCallWatcher>

namespace waypost {

void BusObject::call(const QString& method, const QVariantList& arguments, const QObject* context,
                     Answered done) const
{
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
    message.setArguments(arguments);
    message.setAutoStartService(false);
    // Without a connection, Qt's own pending call would never finish.
    auto* watcher = new QDBusPendingCallWatcher(
        bus.isConnected() ? bus.asyncCall(message)
                          : QDBusPendingCall::fromError({QDBusError::Disconnected, "D-Bus is not running"}));
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context,
                     [watcher, done = std::move(done)] { done(watcher->reply()); });
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, &QObject::deleteLater);
}

void BusObject::getProperties(const QObject* context, std::function<void(const QVariantMap&)> done) const
{
    BusObject{bus, service, path, propertiesInterface}.call(
        "GetAll", {interface}, context, [done = std::move(done)](const QDBusMessage& reply) {
            done(isError(reply) ? QVariantMap() : qdbus_cast<QVariantMap>(reply.arguments().value(0)));
        });
}

void BusObject::getObjects(const QObject* context,
                           std::function<void(const std::optional<BusObjects>&)> done) const
{
    BusObject{bus, service, path, objectManagerInterface}.call(
        "GetManagedObjects", {}, context, [done = std::move(done)](const QDBusMessage& reply) {
            done(isError(reply) ? std::nullopt
                                : std::optional(qdbus_cast<BusObjects>(reply.arguments().value(0))));
        });
}

} // namespace waypost
