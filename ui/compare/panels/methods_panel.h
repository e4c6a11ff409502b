#pragma once

#include "ui/compare/results_model.h"

#include <QWidget>

class QLabel;
class QMenu;
class QTabWidget;

namespace waypost::ui {

class RunActions;

/// Beside the plan: the methods in play with their main figures, over tabs for the details.
class MethodsPanel : public QWidget {
    Q_OBJECT

public:
    MethodsPanel(ResultsModel& results, Focus& focus, RunActions& actions, Session& session);

    /// The page is made when it first shows. Returns its number.
    int addPage(const QString& title, std::function<QWidget*()> make);
    void showPage(int number);

private:
    QLayout* makeHeading(RunActions& actions);
    void listMethods(QMenu& menu);
    void refreshNote();

    ResultsModel& m_results;
    Focus& m_focus;
    Session& m_session;
    QLabel* m_note;
    QTabWidget* m_tabs;
};

} // namespace waypost::ui
