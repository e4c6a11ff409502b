#pragma once

#include "ui/compare/run_actions.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace waypost::ui {

class ParameterForm;

/// The selected method's settings, and the buttons that tune and export it.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    SettingsPanel(Focus& focus, RunActions& actions);

signals:
    /// A search has been asked for that draws a convergence curve.
    void optimiserChosen();

private:
    QLayout* makeButtons();
    void refresh();
    void rebuildForm(const Entry* entry);
    void tuneBy(const std::string& tuner);
    QString summaryOf(const Entry& entry) const;

    Focus& m_focus;
    RunActions& m_actions;
    QLabel* m_name;
    QLabel* m_summary;
    QToolButton* m_tune;
    QToolButton* m_reset;
    QToolButton* m_export;
    QVBoxLayout* m_layout;
    ParameterForm* m_form = nullptr;
    std::string m_key; ///< of the entry that the form is for
};

} // namespace waypost::ui
