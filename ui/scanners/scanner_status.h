#pragma once

#include "core/scanners/scanner_set.h"

#include <QLabel>

namespace waypost::ui {

/// All the scanners in one line, for the status bar.
class ScannerStatus : public QLabel {
    Q_OBJECT

public:
    explicit ScannerStatus(const ScannerSet& scanners);

private:
    void refresh();

    const ScannerSet& m_scanners;
};

} // namespace waypost::ui
