#pragma once

#include "ui/compare/result_charts.h"
#include "ui/compare/results_model.h"

#include <QTabWidget>
#include <QTimer>

class QComboBox;
class QDoubleSpinBox;
class QStackedWidget;

namespace waypost::ui {

class ChartView;
class RunActions;
class TextTable;

/// Under the plan: the CDF beside a second chart, or the table of all figures, or the kept runs.
class ChartsPanel : public QTabWidget {
    Q_OBJECT

public:
    ChartsPanel(ResultsModel& results, Focus& focus, RunActions& actions, Session& session);

    void showSweep(std::shared_ptr<const SweepResult> sweep);
    void showConvergence();

private:
    enum Second { Boxes, TrainTime, FixTime, ModelSize, Floors, Convergence, Sweep };

    QWidget* makeChartsPage();
    QWidget* makeCorner(ResultsModel& results);
    void showSecond(Second second);
    void refresh();
    void refreshSecond();
    void refreshFloors();

    Focus& m_focus;
    Session& m_session;
    ChartView* m_cdf;
    ChartView* m_second;
    TextTable* m_floors;
    QStackedWidget* m_secondPages;
    QComboBox* m_choice;
    QDoubleSpinBox* m_distance;
    std::shared_ptr<const SweepResult> m_sweep;
    QTimer m_roundsDelay;
};

} // namespace waypost::ui
