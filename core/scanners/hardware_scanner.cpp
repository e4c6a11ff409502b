#include "core/scanners/hardware_scanner.h"

#include <QSysInfo>

namespace waypost {

HardwareScanner::HardwareScanner(const QDBusConnection& bus) : m_sleep(nullptr, bus)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(1));
    m_watchdog.setSingleShot(true);
    m_watchdog.setObjectName("watchdog");
    connect(&m_retry, &QTimer::timeout, this, &HardwareScanner::start);
    connect(&m_watchdog, &QTimer::timeout, this, [this] { retry(m_overdue); });
    // A scan that spans a sleep could mix two places.
    connect(&m_sleep, &SleepWatcher::sleeping, this,
            [this] { endAttempt(tr("The computer went to sleep. Scanning resumes by itself.")); });
    connect(&m_sleep, &SleepWatcher::woke, this, [this] { retry(trouble()); });
}

void HardwareScanner::start()
{
    m_attempt = std::make_unique<QObject>();
    open();
}

void HardwareScanner::endAttempt(const QString& trouble)
{
    m_retry.stop();
    m_watchdog.stop();
    m_attempt.reset();
    close();
    setTrouble(trouble);
}

void HardwareScanner::retry(const QString& trouble)
{
    endAttempt(trouble);
    m_retry.start();
}

void HardwareScanner::expectWithin(std::chrono::seconds patience, const QString& trouble)
{
    m_overdue = trouble;
    m_watchdog.start(patience);
}

void HardwareScanner::deliver(LiveScan scan, const QString& adapter)
{
    m_watchdog.stop();
    setTrouble({});
    scan.device = (QSysInfo::machineHostName() + ' ' + adapter).toStdString();
    Q_EMIT scanned(scan);
}

} // namespace waypost
