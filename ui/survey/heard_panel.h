#pragma once

#include "core/scanners/scanner_set.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QLabel;

namespace waypost::ui {

class LevelTable;

/// What each scanner heard last.
class HeardPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeardPanel(ScannerSet& scanners);

private:
    void refresh();

    ScannerSet& m_scanners;
    std::map<const Scanner*, LiveScan> m_latest;
    QTimer m_timer;
    QLabel* m_title;
    LevelTable* m_table;
};

} // namespace waypost::ui
