#pragma once

#include "core/scanners/scanner.h"

#include <QWidget>

class QLabel;

namespace waypost::ui {

/// One scanner's name, and its check or its trouble. It must not outlive the scanner.
class ScannerRow : public QWidget {
    Q_OBJECT

public:
    explicit ScannerRow(const Scanner& scanner);

signals:
    void removalWanted();

private:
    void refresh();

    const Scanner& m_scanner;
    QLabel* m_light;
    QLabel* m_state;
};

} // namespace waypost::ui
