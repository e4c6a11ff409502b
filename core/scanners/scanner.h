#pragma once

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
    using QObject::QObject;

    virtual QString name() const = 0;
    /// Its readings do not come from a radio that is here now.
    virtual bool isSimulated() const { return false; }
    virtual void start() = 0;
    /// Only a scanner with no radio has a use for this.
    virtual void standAt(const Stance& /*stance*/) {}

    /// Why no scans are coming, and what to do about it. Empty while all is well.
    const QString& trouble() const { return m_trouble; }

signals:
    /// A fresh scan. One that failed or came from a cache is never delivered.
    void scanned(const waypost::LiveScan& scan);
    void troubleChanged();

protected:
    void setTrouble(const QString& trouble);

private:
    QString m_trouble;
};

} // namespace waypost
