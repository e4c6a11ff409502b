#include "core/scanners/wifi_scanner.h"

#include "core/base/error.h"

#include <QDBusArgument>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <variant>

namespace waypost {
namespace {

constexpr auto networkService = "org.freedesktop.NetworkManager";
constexpr auto networkDeviceInterface = "org.freedesktop.NetworkManager.Device";
constexpr auto wirelessInterface = "org.freedesktop.NetworkManager.Device.Wireless";
constexpr uint unmanagedState = 10; // NMDeviceState
constexpr uint unavailableState = 20;

struct WifiDevice {
    QString path;
    uint state = 0;
};

BusObject networkManager(const QDBusConnection& bus)
{
    return {bus, networkService, "/org/freedesktop"};
}

QMap<QString, WifiDevice> wifiDevices(const BusObjects& objects)
{
    QMap<QString, WifiDevice> devices;
    for (const auto& [path, interfaces] : objects.asKeyValueRange()) {
        if (interfaces.contains(wirelessInterface)) {
            const QVariantMap device = interfaces[networkDeviceInterface];
            devices[device["Interface"].toString()] = {path.path(), device["State"].toUInt()};
        }
    }
    return devices;
}

QString noNetworkManager()
{
    return WifiScanner::tr(
        "Wi-Fi scanning needs NetworkManager, which is not running. Start it, or scan with "
        "a phone or a serial device.");
}

} // namespace

WifiScanner::WifiScanner(QString adapter, const QDBusConnection& bus, ReadList readList)
    : HardwareScanner(bus),
      m_adapter(std::move(adapter)),
      m_device{bus, networkService, {}, wirelessInterface},
      m_readList(std::move(readList))
{
    m_device.bus.connect(networkService, {}, propertiesInterface, "PropertiesChanged", this,
                         SLOT(noteChange(QDBusMessage)));
}

void WifiScanner::findAdapters(const QDBusConnection& bus, const QObject* context,
                               std::function<void(const QStringList&, const QString&)> done)
{
    networkManager(bus).getObjects(context, [done = std::move(done)](const auto& objects) {
        done(wifiDevices(objects.value_or(BusObjects())).keys(),
             objects ? tr("This computer has no Wi-Fi adapter. Plug one in, or scan with a phone or a serial "
                          "device.")
                     : noNetworkManager());
    });
}

void WifiScanner::open()
{
    networkManager(m_device.bus).getObjects(attempt(), [this](const auto& objects) { useDevice(objects); });
}

void WifiScanner::close()
{
    m_device.path.clear();
    m_scanning = false;
}

void WifiScanner::useDevice(const std::optional<BusObjects>& objects)
{
    const WifiDevice device = wifiDevices(objects.value_or(BusObjects())).value(m_adapter);
    if (!objects) {
        retry(noNetworkManager());
    } else if (device.path.isEmpty()) {
        retry(tr("The Wi-Fi adapter %1 is not there. Plug it in, or add another scanner.").arg(m_adapter));
    } else if (device.state <= unmanagedState) {
        retry(tr("NetworkManager does not manage %1. Run: nmcli device set %1 managed yes").arg(m_adapter));
    } else if (device.state <= unavailableState) {
        retry(tr("Wi-Fi is switched off. Switch it on; it need not be connected."));
    } else {
        constexpr Timestamp headStart = 5000; // a scan that is already under way is taken whole
        m_device.path = device.path;
        m_since = currentTime() - headStart;
        requestScan();
    }
}

void WifiScanner::requestScan()
{
    m_scanning = true;
    expectWithin(std::chrono::seconds(30), // NetworkManager may put a scan off by 8 s
                 tr("The scan failed: %1 gave no answer. Switch Wi-Fi off and on.").arg(m_adapter));
    m_device.call("RequestScan", {QVariantMap()}, attempt(), [this](const QDBusMessage& reply) {
        if (reply.errorName().endsWith(".PermissionDenied")) {
            retry(tr("NetworkManager does not let this user scan. Log in at the computer itself, or ask for "
                     "the permission org.freedesktop.NetworkManager.wifi.scan."));
        } else if (isError(reply)) {
            retry(tr("The scan failed: %1").arg(reply.errorMessage()));
        }
    });
}

void WifiScanner::noteChange(const QDBusMessage& signal)
{
    if (signal.path() != m_device.path) {
        return;
    }
    const auto changed = qdbus_cast<QVariantMap>(signal.arguments().value(1));
    if (changed.contains("State") && changed["State"].toUInt() <= unavailableState) {
        retry(tr("The Wi-Fi adapter %1 was switched off or unplugged.").arg(m_adapter));
    } else if (changed.contains("LastScan") && std::exchange(m_scanning, false)) {
        readScan();
    }
}

void WifiScanner::readScan()
{
    using Result = std::variant<std::vector<AccessPoint>, QString>;
    auto* watcher = new QFutureWatcher<Result>(this);
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    connect(watcher, &QFutureWatcherBase::finished, attempt(), [this, watcher] {
        const Result result = watcher->result();
        if (const auto* cause = std::get_if<QString>(&result)) {
            retry(tr("The scan failed: cannot read the results of %1 (%2).").arg(m_adapter, *cause));
        } else {
            takeList(std::get<0>(result));
        }
    });
    // The kernel answers only once the driver has let go of its lock.
    watcher->setFuture(QtConcurrent::run([read = m_readList, adapter = m_adapter.toStdString()]() -> Result {
        try {
            return read(adapter);
        } catch (const Error& error) {
            return QString(error.what());
        }
    }));
}

void WifiScanner::takeList(std::span<const AccessPoint> list)
{
    const Timestamp now = currentTime();
    if (auto scan = freshScan(list, std::exchange(m_since, now), now)) {
        m_cachedInARow = 0;
        deliver(std::move(*scan), m_adapter);
    } else {
        countCached();
        if (++m_cachedInARow >= 3) {
            setTrouble(tr("%1 returns only old results. Disconnect from the network, or try another adapter.")
                           .arg(m_adapter));
        }
    }
    requestScan();
}

} // namespace waypost
