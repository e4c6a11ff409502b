#pragma once

#include "core/scanners/power.h"
#include "core/scanners/scanner.h"

#include <QTimer>

#include <memory>

namespace waypost {

/// A scanner whose hardware may be missing, be unplugged or go to sleep. It says so, and keeps trying.
class HardwareScanner : public Scanner {
    Q_OBJECT

public:
    void start() final;

protected:
    explicit HardwareScanner(const QDBusConnection& bus);

    /// Begins an attempt to scan, which lasts until `close`.
    virtual void open() = 0;
    /// Forgets any scan that is under way.
    virtual void close() = 0;
    /// The context for this attempt's calls and timers: they end with it.
    const QObject* attempt() const { return m_attempt.get(); }

    /// Ends this attempt, and soon makes another.
    void retry(const QString& trouble);
    /// Retries with this trouble, unless a scan is delivered or this is called again in time.
    void expectWithin(std::chrono::seconds patience, const QString& trouble);
    /// The scan's device is named after this computer and `adapter`.
    void deliver(LiveScan scan, const QString& adapter);

private:
    void endAttempt(const QString& trouble);

    SleepWatcher m_sleep;
    QTimer m_retry{this};
    QTimer m_watchdog{this};
    QString m_overdue;
    std::unique_ptr<QObject> m_attempt;
};

} // namespace waypost
