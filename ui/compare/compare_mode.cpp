#include "ui/compare/compare_mode.h"

#include "ui/compare/panels/charts_panel.h"
#include "ui/compare/panels/methods_panel.h"
#include "ui/compare/panels/scan_panel.h"
#include "ui/compare/panels/settings_panel.h"
#include "ui/compare/panels/split_panel.h"
#include "ui/compare/panels/sweep_panel.h"

namespace waypost::ui {

CompareMode::CompareMode(Session& session)
    : Mode(session),
      m_bench(session.workspace()),
      m_results(m_bench, session),
      m_focus(m_bench),
      m_actions(m_focus, session),
      m_study(m_focus, session),
      m_bar(*toolBar(), m_focus, session),
      m_plan(MethodPlan::Role::Selected, m_bar, m_focus, m_study, session),
      m_rivalPlan(MethodPlan::Role::Rival, m_bar, m_focus, m_study, session),
      m_answers(m_study),
      m_inspect(m_focus, m_plan.arrows(), m_bar, m_study),
      m_inspectRival(m_focus, m_rivalPlan.arrows(), m_bar, m_study),
      m_live(session)
{
    QAction* firstOfBar = toolBar()->actions().constFirst();
    toolBar()->insertAction(firstOfBar, addTool(&m_inspect, "cursor", tr("Inspect"), Qt::Key_I));
    m_liveAction = addTool(&m_live, "broadcast", tr("Live"), Qt::Key_L);
    m_liveAction->setObjectName("live");
    toolBar()->insertAction(firstOfBar, m_liveAction);
    makePanels();
    setLayers({&m_plan.heatmap(), &session.quietPointsLayer(), &m_plan.arrows(), &m_answers, &m_plan});

    connect(&m_bench.keeper(), &RunKeeper::failed, &session, &Session::warn);
    connect(this, &Mode::entered, this, &CompareMode::followActivity);
    connect(this, &Mode::left, this, &CompareMode::followActivity);
    connect(m_liveAction, &QAction::toggled, this, &CompareMode::followActivity);
    connect(&m_bar, &LayerBar::changed, this, &CompareMode::showCompanionIfAsked);
    connect(&session.recorder(), &Recorder::changed, this, &CompareMode::followActivity);
}

void CompareMode::makePanels()
{
    auto* charts = new ChartsPanel(m_results, m_focus, m_actions, session());
    auto* side = new MethodsPanel(m_results, m_focus, m_actions, session());
    side->addPage(tr("Settings"), [this, charts] {
        auto* settings = new SettingsPanel(m_focus, m_actions);
        connect(settings, &SettingsPanel::optimiserChosen, charts, &ChartsPanel::showConvergence);
        return settings;
    });
    side->addPage(tr("Split"), [this] { return new SplitPanel(m_bench); });
    side->addPage(tr("Sweep"), [this, charts] {
        auto* sweep = new SweepPanel(m_focus, m_actions, session());
        connect(sweep, &SweepPanel::swept, charts, &ChartsPanel::showSweep);
        return sweep;
    });
    const int scanPage = side->addPage(tr("Scan"), [this] { return new ScanPanel(m_study, session()); });
    const auto showScan = [side, scanPage] { side->showPage(scanPage); };
    connect(&m_focus, &Focus::scanPicked, side, showScan);
    connect(m_liveAction, &QAction::triggered, side, showScan);
    setPanels({side, charts, makeCompanion()});
}

Canvas* CompareMode::makeCompanion()
{
    auto* companion = new Canvas;
    companion->setObjectName("companion");
    companion->setView(session().canvas().view());
    companion->setLayers({&session().planLayer(), &m_rivalPlan.heatmap(), &session().quietPointsLayer(),
                          &m_rivalPlan.arrows(), &m_answers, &m_rivalPlan});
    companion->setTool(&m_inspectRival);
    connect(&session().canvas(), &Canvas::viewChanged, companion, &Canvas::setView);
    connect(companion, &Canvas::viewChanged, &session().canvas(), &Canvas::setView);
    return companion;
}

/// Out of sight, the methods retrain once a point or a walk is finished, and not on each of its scans.
void CompareMode::followActivity()
{
    const bool isRecording = session().recorder().state() != Recorder::State::Idle;
    m_bench.setPaused(!isActive() && isRecording);
    m_study.setLive(isActive() && m_liveAction->isChecked());
    showCompanionIfAsked();
}

void CompareMode::showCompanionIfAsked()
{
    panels().companion->setVisible(isActive() && m_bar.isSideBySide());
}

} // namespace waypost::ui
