#pragma once

#include "ui/layout/ground_layer.h"
#include "ui/layout/strokes_layer.h"
#include "ui/layout/tools/layout_tool.h"
#include "ui/layout/zones_layer.h"

#include <memory>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace waypost::ui {

/// All that Plan mode needs for walls, zones and links: layers, tools, and a panel that chooses among those.
class LayoutEditor : public QObject {
    Q_OBJECT

public:
    explicit LayoutEditor(Session& session);

    /// For the side panel, which takes it over.
    QWidget* panel() const { return m_panel; }
    std::vector<const Layer*> layers() const
    {
        return {&m_areas, &m_ground, &m_strokes, &m_names, &m_selection};
    }
    Tool* tool() const { return m_tool; }
    /// Call it when the panel comes up.
    void describeFloor();

signals:
    void toolChosen(waypost::ui::Tool* tool);

private:
    QBoxLayout* makeHeading();
    void addTool(std::unique_ptr<LayoutTool> tool, const QString& iconName, const QString& text);
    QString groundWords() const;
    void takeZonesFromPlan();
    void importFile();
    void exportFile();

    Session& m_session;
    ZonesLayer m_areas;
    ZonesLayer m_names;
    GroundLayer m_ground;
    StrokesLayer m_strokes;
    LayoutSelection m_selection;
    std::vector<std::unique_ptr<LayoutTool>> m_tools;
    Tool* m_tool = nullptr;
    QWidget* m_panel;
    QBoxLayout* m_buttons;
    QBoxLayout* m_forms;
    QLabel* m_state;
    QPushButton* m_takeZones;
};

} // namespace waypost::ui
