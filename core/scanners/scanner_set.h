#pragma once

#include "core/scanners/scanner.h"

#include <memory>

namespace waypost {

/// The scanners that are running, heard as one.
class ScannerSet : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts it.
    Scanner* add(std::unique_ptr<Scanner> scanner);
    void remove(const Scanner* scanner);
    const std::vector<std::unique_ptr<Scanner>>& scanners() const { return m_scanners; }
    /// Whether it is in the set and has no trouble. It need not exist any more.
    bool isWorking(const Scanner* scanner) const;
    /// Whether any is working.
    bool canScan() const;

    void standAt(const Stance& stance);
    const std::optional<Stance>& stance() const { return m_stance; }

signals:
    void scanned(const waypost::LiveScan& scan, const waypost::Scanner* from);
    /// A scanner came or went, or its trouble did.
    void changed();

private:
    std::vector<std::unique_ptr<Scanner>> m_scanners;
    std::optional<Stance> m_stance;
};

} // namespace waypost
