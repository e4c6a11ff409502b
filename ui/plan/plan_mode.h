#pragma once

#include "ui/layout/layout_editor.h"
#include "ui/mode/mode.h"
#include "ui/plan/align_tool.h"
#include "ui/plan/length_tools.h"
#include "ui/plan/straighten_tool.h"

namespace waypost {
struct Layout;
}

namespace waypost::ui {

/// Floors, their drawings, where those lie in the site, and the walls and zones on them.
class PlanMode : public Mode {
    Q_OBJECT

public:
    explicit PlanMode(Session& session);

    /// For the floor shown. If the file has several pages, it asks which.
    void loadPlan(const Path& path);

private:
    QWidget* makePanel();
    QAction* addPlanTool(PlanTool& tool, const QString& iconName, const QString& text);
    void addLayoutTools();
    void choosePlan();
    /// With no page, asks for one if there are several.
    void loadPlan(const Path& path, Uid floor, std::optional<int> page);
    void placePlan(const Plan& plan, const Layout& layout, Uid floor);
    void showPlanFacts();
    void chooseNextTool();

    ScaleTool m_scale;
    CheckTool m_check;
    AlignTool m_align;
    StraightenTool m_straighten;
    LayoutEditor m_layout;
    Job m_loading;
    QAction* m_scaleAction = nullptr;
    QAction* m_checkAction = nullptr;
    QAction* m_alignAction = nullptr;
    QAction* m_layoutAction = nullptr;
    QLabel* m_facts;
    QPushButton* m_load;
    QPushButton* m_remove;
    QWidget* m_forms;
};

} // namespace waypost::ui
