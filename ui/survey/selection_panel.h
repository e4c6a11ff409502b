#pragma once

#include "core/calibration/point_summary.h"
#include "ui/survey/tools/select_tool.h"

class QLabel;
class QPushButton;

namespace waypost::ui {

class LevelTable;

/// The selected point's fingerprint, or the selected mark, with what can be done to it.
class SelectionPanel : public QWidget {
    Q_OBJECT

public:
    SelectionPanel(Session& session, SelectTool& tool);

private:
    void refresh();
    void showPoint(const QString& where, size_t scans, const PointSummary& summary);

    Session& m_session;
    SelectTool& m_tool;
    QLabel* m_title;
    QPushButton* m_again;
    LevelTable* m_table;
    Inquiry m_summarising;
};

} // namespace waypost::ui
