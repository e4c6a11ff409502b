#include "core/scanners/ble_scanner.h"

#include "core/scanners/beacons.h"
#include "core/site/transmitter_id.h"

#include <QDBusArgument>

#include <numeric>

namespace waypost {
namespace {

constexpr auto bluezService = "org.bluez";
constexpr auto bluezAdapterInterface = "org.bluez.Adapter1";
constexpr auto bluezDeviceInterface = "org.bluez.Device1";

} // namespace

BleScanner::BleScanner(QString adapter, const QDBusConnection& bus, std::chrono::milliseconds window)
    : HardwareScanner(bus),
      m_adapterName(std::move(adapter)),
      m_adapter{bus, bluezService, "/org/bluez/" + m_adapterName, bluezAdapterInterface},
      m_window(window)
{
    m_adapter.bus.connect(bluezService, "/", objectManagerInterface, "InterfacesAdded", this,
                          SLOT(noteAdded(QDBusMessage)));
    m_adapter.bus.connect(bluezService, "/", objectManagerInterface, "InterfacesRemoved", this,
                          SLOT(noteRemoved(QDBusMessage)));
    m_adapter.bus.connect(bluezService, {}, propertiesInterface, "PropertiesChanged", this,
                          SLOT(noteChange(QDBusMessage)));
}

BleScanner::~BleScanner()
{
    close();
}

void BleScanner::findAdapters(const QDBusConnection& bus, const QObject* context,
                              std::function<void(const QStringList&)> done)
{
    BusObject{bus, bluezService, "/"}.getObjects(context, [done = std::move(done)](const auto& answer) {
        const BusObjects objects = answer.value_or(BusObjects());
        QStringList names;
        for (const auto& [path, interfaces] : objects.asKeyValueRange()) {
            if (interfaces.contains(bluezAdapterInterface)) {
                names << path.path().section('/', -1);
            }
        }
        done(names);
    });
}

void BleScanner::open()
{
    BusObject{m_adapter.bus, bluezService, "/"}.getObjects(
        attempt(), [this](const auto& objects) { discover(objects); });
}

void BleScanner::close()
{
    if (std::exchange(m_discovering, false)) {
        m_adapter.call("StopDiscovery", {}, this, [](const QDBusMessage&) {});
    }
    m_beacons.clear();
}

void BleScanner::discover(const std::optional<BusObjects>& objects)
{
    if (!objects) {
        retry(tr("Bluetooth scanning needs BlueZ, which is not running. Start the bluetooth service."));
        return;
    }
    const QVariantMap adapter = objects->value(QDBusObjectPath(m_adapter.path)).value(bluezAdapterInterface);
    if (!adapter["Powered"].toBool()) {
        retry(adapter.isEmpty() ? tr("The Bluetooth adapter %1 is not there. Plug it in.").arg(m_adapterName)
                                : tr("Bluetooth is switched off. Switch it on."));
        return;
    }
    m_discovering = true;
    for (const auto& [path, interfaces] : objects->asKeyValueRange()) {
        update(path.path(), interfaces[bluezDeviceInterface], false);
    }
    // Without a filter BlueZ reports only changes of 8 dB, and a repeated advertisement not at all.
    const QVariantMap filter{
        {"Transport", "le"}, {"DuplicateData", true}, {"RSSI", QVariant::fromValue<qint16>(-127)}};
    m_adapter.call("SetDiscoveryFilter", {filter}, attempt(), [](const QDBusMessage&) {});
    m_adapter.call("StartDiscovery", {}, attempt(), [this](const QDBusMessage& reply) {
        if (isError(reply)) {
            retry(tr("The scan failed: %1").arg(reply.errorMessage()));
        } else {
            beginWindow();
        }
    });
}

void BleScanner::noteAdded(const QDBusMessage& signal)
{
    update(signal.arguments().value(0).value<QDBusObjectPath>().path(),
           qdbus_cast<BusInterfaces>(signal.arguments().value(1)).value(bluezDeviceInterface), true);
}

void BleScanner::noteChange(const QDBusMessage& signal)
{
    if (signal.arguments().value(0) == bluezDeviceInterface) {
        const auto changed = qdbus_cast<QVariantMap>(signal.arguments().value(1));
        update(signal.path(), changed,
               changed.contains("RSSI") || changed.contains("ManufacturerData") ||
                   changed.contains("ServiceData"));
    }
}

void BleScanner::noteRemoved(const QDBusMessage& signal)
{
    if (signal.arguments().value(1).toStringList().contains(bluezDeviceInterface)) {
        m_beacons.remove(signal.arguments().value(0).value<QDBusObjectPath>().path());
    }
}

void BleScanner::update(const QString& path, const QVariantMap& properties, bool heardNow)
{
    if (!m_discovering || !path.startsWith(m_adapter.path + '/')) {
        return;
    }
    Beacon& beacon = m_beacons[path];
    // A beacon sends its id in only some of its advertisements.
    if (const QString id = advertisedId(properties); !id.isEmpty()) {
        beacon.id = id;
    } else if (beacon.id.isEmpty()) {
        beacon.id = lastingAddress(properties);
    }
    beacon.label = properties.value("Name", beacon.label).toString();
    if (properties.contains("RSSI")) {
        beacon.level = properties["RSSI"].toInt();
    }
    if (heardNow && beacon.level && isPlausibleDbm(*beacon.level)) {
        beacon.sum += *beacon.level;
        ++beacon.count;
    }
}

void BleScanner::beginWindow()
{
    m_windowStart = currentTime();
    for (Beacon& beacon : m_beacons) {
        beacon.sum = beacon.count = 0;
    }
    QTimer::singleShot(m_window, attempt(), [this] {
        // An empty window means "heard nothing" only if the radio was listening.
        m_adapter.getProperties(attempt(), [this](const QVariantMap& adapter) {
            if (adapter["Powered"].toBool() && adapter["Discovering"].toBool()) {
                endWindow();
            } else {
                retry(tr("The Bluetooth adapter %1 was switched off or unplugged.").arg(m_adapterName));
            }
        });
    });
}

void BleScanner::endWindow()
{
    QMap<QString, Beacon> byId; // a beacon may have changed its address
    for (const Beacon& beacon : std::as_const(m_beacons)) {
        if (beacon.count > 0 && !beacon.id.isEmpty()) {
            Beacon& all = byId[beacon.id];
            all.label = beacon.label;
            all.sum += beacon.sum;
            all.count += beacon.count;
        }
    }
    LiveScan scan{.started = m_windowStart, .time = std::midpoint(m_windowStart, currentTime())};
    for (const auto& [id, beacon] : byId.asKeyValueRange()) {
        scan.heard.push_back(
            {id.toStdString(), static_cast<float>(beacon.sum) / beacon.count, beacon.label.toStdString()});
    }
    beginWindow();
    deliver(std::move(scan), m_adapterName);
}

} // namespace waypost
