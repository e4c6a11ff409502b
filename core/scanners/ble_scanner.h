#pragma once

#include "core/scanners/bus.h"
#include "core/scanners/hardware_scanner.h"

#include <QHash>

namespace waypost {

/// Bluetooth Low Energy through BlueZ. A scan is each beacon's mean level over a window of time.
///
/// BlueZ remembers devices and their levels long after it last heard them, so only what it reports as a
/// change counts as heard.
class BleScanner : public HardwareScanner {
    Q_OBJECT

public:
    explicit BleScanner(QString adapter, const QDBusConnection& bus = QDBusConnection::systemBus(),
                        std::chrono::milliseconds window = std::chrono::seconds(2));
    ~BleScanner() override;

    static void findAdapters(const QDBusConnection& bus, const QObject* context,
                             std::function<void(const QStringList& names)> done);

    QString name() const override { return tr("Bluetooth %1").arg(m_adapterName); }

private slots:
    void noteAdded(const QDBusMessage& signal);
    void noteChange(const QDBusMessage& signal);
    void noteRemoved(const QDBusMessage& signal);

private:
    struct Beacon {
        QString id;
        QString label;
        std::optional<int> level; ///< the latest
        int sum = 0;              ///< over this window
        int count = 0;
    };

    void open() override;
    void close() final;
    void discover(const std::optional<BusObjects>& objects);
    void update(const QString& path, const QVariantMap& properties, bool heardNow);
    void beginWindow();
    void endWindow();

    QString m_adapterName;
    BusObject m_adapter;
    std::chrono::milliseconds m_window;
    QHash<QString, Beacon> m_beacons; ///< by object path
    Timestamp m_windowStart = 0;
    bool m_discovering = false;
};

} // namespace waypost
