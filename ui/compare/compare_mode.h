#pragma once

#include "ui/compare/plan/answers_layer.h"
#include "ui/compare/plan/inspect_tool.h"
#include "ui/compare/plan/live_tool.h"
#include "ui/compare/results_model.h"
#include "ui/compare/run_actions.h"
#include "ui/mode/mode.h"

namespace waypost::ui {

/// Train methods on one split, and see how wrong each is, where, and why.
class CompareMode : public Mode {
    Q_OBJECT

public:
    explicit CompareMode(Session& session);

    Workbench& bench() { return m_bench; }
    const MethodPlan& plan() const { return m_plan; }

private:
    void makePanels();
    Canvas* makeCompanion();
    void followActivity();
    void showCompanionIfAsked();

    Workbench m_bench;
    ResultsModel m_results;
    Focus m_focus;
    RunActions m_actions;
    ScanStudy m_study;
    LayerBar m_bar;
    MethodPlan m_plan;
    MethodPlan m_rivalPlan;
    AnswersLayer m_answers;
    InspectTool m_inspect;
    InspectTool m_inspectRival;
    LiveTool m_live;
    QAction* m_liveAction = nullptr;
};

} // namespace waypost::ui
