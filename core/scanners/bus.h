#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>

#include <functional>
#include <optional>

namespace waypost {

/// Properties by interface.
using BusInterfaces = QMap<QString, QVariantMap>;
using BusObjects = QMap<QDBusObjectPath, BusInterfaces>;

/// One interface of one object on D-Bus. Unlike QDBusInterface, it never waits for the service.
/// An answer is dropped if its `context` has gone by then.
struct BusObject {
    using Answered = std::function<void(const QDBusMessage& reply)>;

    QDBusConnection bus;
    QString service;
    QString path;
    QString interface;

    void call(const QString& method, const QVariantList& arguments, const QObject* context,
              Answered done) const;
    /// Empty if the object does not answer.
    void getProperties(const QObject* context, std::function<void(const QVariantMap&)> done) const;
    /// All that the object manager at `path` holds. Nothing if the service does not answer.
    void getObjects(const QObject* context, std::function<void(const std::optional<BusObjects>&)> done) const;
};

inline constexpr auto propertiesInterface = "org.freedesktop.DBus.Properties";
inline constexpr auto objectManagerInterface = "org.freedesktop.DBus.ObjectManager";

inline bool isError(const QDBusMessage& reply)
{
    return reply.type() != QDBusMessage::ReplyMessage;
}

} // namespace waypost
