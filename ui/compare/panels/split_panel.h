#pragma once

#include "core/workspace/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace waypost::ui {

/// Which scans are held out to judge the methods.
class SplitPanel : public QWidget {
    Q_OBJECT

public:
    explicit SplitPanel(Workbench& bench);

private:
    void refresh();
    void commit();
    static QString helpFor(SplitBy by);

    Workbench& m_bench;
    std::optional<SplitOptions> m_shown;
    QComboBox* m_by;
    QSpinBox* m_share;
    QSpinBox* m_folds;
    QSpinBox* m_seed;
    QSpinBox* m_seeds;
    QLabel* m_help;
};

} // namespace waypost::ui
