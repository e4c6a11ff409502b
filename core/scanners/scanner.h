#pragma once

#include "core/scanners/scanner_check.h"
#include "core/site/geometry.h"
#include "core/site/live_scan.h"

#include <QObject>

namespace waypost {

/// Where the surveyor says they are.
struct Stance {
    Metres at;
    double z = 0;
    std::string floor;
};

/// A source of scans. It runs from `start` until it is destroyed, and never blocks.
class Scanner : public QObject {
    Q_OBJECT

public:
    explicit Scanner(QObject* parent = nullptr);

    virtual QString name() const = 0;
    /// Its readings do not come from a radio that is here now.
    virtual bool isSimulated() const { return false; }
    virtual void start() = 0;
    /// Only a scanner with no radio has a use for this.
    virtual void standAt(const Stance& /*stance*/) {}

    /// Why no scans are coming, and what to do about it. Empty while all is well.
    const QString& trouble() const { return m_trouble; }
    const ScannerCheck& check() const { return m_check; }

signals:
    /// A fresh scan. One that failed or came from a cache is never delivered.
    void scanned(const waypost::LiveScan& scan);
    void troubleChanged();

protected:
    void setTrouble(const QString& trouble);
    /// For the check: the source gave a list that held nothing new.
    void countCached() { m_check.countCached(); }

private:
    QString m_trouble;
    ScannerCheck m_check;
};

} // namespace waypost
