#pragma once

#include "ui/compare/result_charts.h"
#include "ui/compare/run_actions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace waypost::ui {

/// Runs a sweep: every ticked method against a setting of the data, or the selected one against its own.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    SweepPanel(Focus& focus, RunActions& actions, Session& session);

signals:
    void swept(std::shared_ptr<const waypost::ui::SweepResult> result);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void describeChoice();
    std::vector<Contender> contenders() const;
    void run();

    Focus& m_focus;
    Session& m_session;
    std::shared_ptr<const Experiment> m_experiment; ///< with the method, what the parameters were listed for
    std::string m_method;
    std::vector<Parameter> m_parameters;
    int m_dataParameters = 0; ///< they come first
    QComboBox* m_choice;
    QLineEdit* m_values;
    QLabel* m_help;
    QPushButton* m_run;
    QPushButton* m_copy;
    std::string m_command;
    Job m_job;
};

} // namespace waypost::ui
