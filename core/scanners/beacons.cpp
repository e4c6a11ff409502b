#include "core/scanners/beacons.h"

#include <QDBusArgument>
#include <QUuid>
#include <QtEndian>

namespace waypost {
namespace {

/// Apple's manufacturer data: 02 15, then UUID (16 bytes), major (2), minor (2) and power (1).
QString iBeaconId(const QVariantMap& device)
{
    constexpr quint16 apple = 0x004c;
    const QByteArray data =
        qdbus_cast<QMap<quint16, QVariant>>(device["ManufacturerData"]).value(apple).toByteArray();
    if (data.size() < 23 || !data.startsWith("\x02\x15")) {
        return {};
    }
    return QString("ibeacon:%1:%2:%3")
        .arg(QUuid::fromRfc4122(data.mid(2, 16)).toString(QUuid::WithoutBraces))
        .arg(qFromBigEndian<quint16>(data.constData() + 18))
        .arg(qFromBigEndian<quint16>(data.constData() + 20));
}

/// The UID frame: 00, then power (1 byte), namespace (10) and instance (6).
QString eddystoneId(const QVariantMap& device)
{
    constexpr auto service = "0000feaa-0000-1000-8000-00805f9b34fb";
    const QByteArray data = qdbus_cast<QVariantMap>(device["ServiceData"]).value(service).toByteArray();
    if (data.size() < 18 || data[0] != 0) {
        return {};
    }
    return "eddystone:" + data.mid(2, 10).toHex() + ':' + data.mid(12, 6).toHex();
}

} // namespace

QString advertisedId(const QVariantMap& device)
{
    const QString id = iBeaconId(device);
    return id.isEmpty() ? eddystoneId(device) : id;
}

QString lastingAddress(const QVariantMap& device)
{
    // A random address lasts only if its top two bits are set.
    const QString address = device["Address"].toString().toLower();
    const bool changes = device["AddressType"] == "random" && address.left(2).toUInt(nullptr, 16) < 0xc0;
    return changes ? QString() : address;
}

} // namespace waypost
