#pragma once

#include "core/scanners/bus.h"
#include "core/scanners/hardware_scanner.h"
#include "core/scanners/nl80211.h"

namespace waypost {

/// Wi-Fi without root: NetworkManager starts each scan, and the kernel gives the levels and their ages.
/// NetworkManager's own levels are percentages from a cache that lasts minutes.
class WifiScanner : public HardwareScanner {
    Q_OBJECT

public:
    /// Runs on another thread.
    using ReadList = std::function<std::vector<AccessPoint>(const std::string& adapter)>;

    explicit WifiScanner(QString adapter, const QDBusConnection& bus = QDBusConnection::systemBus(),
                         ReadList readList = readAccessPoints);

    /// Gives the adapters' names or, with none, why not.
    static void findAdapters(const QDBusConnection& bus, const QObject* context,
                             std::function<void(const QStringList& names, const QString& whyNone)> done);

    QString name() const override { return tr("Wi-Fi %1").arg(m_adapter); }

private slots:
    void noteChange(const QDBusMessage& signal);

private:
    void open() override;
    void close() override;
    void useDevice(const std::optional<BusObjects>& objects);
    void requestScan();
    void readScan();
    void takeList(std::span<const AccessPoint> list);

    QString m_adapter;
    BusObject m_device; ///< its path is empty between attempts
    ReadList m_readList;
    Timestamp m_since = 0; ///< what was heard before this belongs to an earlier scan
    bool m_scanning = false;
    int m_cachedInARow = 0;
};

} // namespace waypost
