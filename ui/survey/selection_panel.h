#pragma once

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
    void showFingerprint(Uid point);

    Session& m_session;
    SelectTool& m_tool;
    QLabel* m_title;
    QPushButton* m_again;
    LevelTable* m_table;
};

} // namespace waypost::ui
