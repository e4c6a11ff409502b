#include "ui/layout/layout_editor.h"

#include "core/formats/result_file.h"
#include "core/layout/layout_file.h"
#include "core/layout/plan_layout.h"
#include "core/plans/plan_file.h"
#include "ui/layout/inspector.h"
#include "ui/layout/tools/brush_tool.h"
#include "ui/layout/tools/corner_tool.h"
#include "ui/layout/tools/link_tool.h"
#include "ui/layout/tools/pick_tool.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace waypost::ui {

LayoutEditor::LayoutEditor(Session& session)
    : m_session(session),
      m_areas(session, ZonesLayer::Part::Areas),
      m_names(session, ZonesLayer::Part::Names),
      m_ground(session),
      m_strokes(session),
      m_selection(session),
      m_panel(new QWidget),
      m_buttons(new QHBoxLayout),
      m_forms(new QVBoxLayout),
      m_state(noteLabel()),
      m_takeZones(new QPushButton(tr("Take zones from the plan")))
{
    m_state->setObjectName("groundState");
    auto* inspector = new LayoutInspector(session, m_selection);
    auto* layout = new QVBoxLayout(m_panel);
    layout->setContentsMargins({});
    layout->addLayout(makeHeading());
    layout->addWidget(m_state);
    layout->addWidget(m_takeZones, 0, Qt::AlignLeft);
    layout->addLayout(m_buttons);
    layout->addLayout(m_forms);
    layout->addWidget(inspector);

    m_buttons->setSpacing(2);
    addTool(std::make_unique<LayoutPickTool>(session, m_selection), "cursor", tr("Select"));
    addTool(std::make_unique<WallTool>(session, m_selection), "bricks", tr("Wall"));
    addTool(std::make_unique<BrushTool>(session, m_selection), "brush", tr("Brush"));
    addTool(std::make_unique<ZoneTool>(session, m_selection), "pentagon", tr("Zone"));
    addTool(std::make_unique<LinkTool>(session, m_selection), "arrow-down-up", tr("Link"));
    for (const auto& tool : m_tools) {
        connect(tool.get(), &LayoutTool::made, inspector, &LayoutInspector::askForName);
    }

    connect(m_takeZones, &QPushButton::clicked, this, &LayoutEditor::takeZonesFromPlan);
    connect(&session, &Session::routerChanged, m_panel, [this] { describeFloor(); });
}

QBoxLayout* LayoutEditor::makeHeading()
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Walls and zones")), 1);
    for (const auto& [text, act] : {std::pair(tr("Import…"), &LayoutEditor::importFile),
                                    std::pair(tr("Export…"), &LayoutEditor::exportFile)}) {
        auto* button = new QPushButton(text);
        button->setToolTip(tr("All floors' walls, zones and links, as GeoJSON in metres"));
        connect(button, &QPushButton::clicked, this, act);
        heading->addWidget(button);
    }
    return heading;
}

void LayoutEditor::addTool(std::unique_ptr<LayoutTool> tool, const QString& iconName, const QString& text)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(icon(iconName));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    m_buttons->addWidget(button);
    m_forms->addWidget(tool->form());
    tool->form()->hide();
    connect(button, &QToolButton::toggled, tool->form(), &QWidget::setVisible);
    connect(button, &QToolButton::clicked, this, [this, chosen = tool.get()] {
        if (chosen != m_tools.front().get()) {
            m_selection.select(Uid::None);
        }
        Q_EMIT toolChosen(m_tool = chosen);
        m_session.canvas().setFocus();
    });
    button->setChecked(m_tools.empty());
    m_tools.push_back(std::move(tool));
    m_tool = m_tools.front().get();
}

QString LayoutEditor::groundWords() const
{
    const Plan* plan = m_session.project().plans.find(m_session.floor().id);
    if (plan && !plan->scaled) {
        return tr("Walls come from the plan once it has a scale.");
    }
    if (plan && !plan->carriesSurvey) {
        return tr("Walls come from the plan once it is aligned with the survey.");
    }
    const Ground* ground = m_ground.ground();
    if (!ground) {
        return m_session.floor().id == Uid::None ? tr("Load a plan or add a floor.")
                                                 : tr("Finding the walls…");
    }
    return ground->isKnown() ? tr("Green is walkable. Correct it with Wall or Brush.")
                             : tr("No walls are known, so routes go straight. Draw some.");
}

void LayoutEditor::describeFloor()
{
    const Plan* plan = m_session.project().plans.find(m_session.floor().id);
    m_takeZones->setVisible(plan && isGeoJson(*plan));
    m_state->setText(groundWords());
}

void LayoutEditor::takeZonesFromPlan()
{
    m_session.workspace().editInBackground(
        tr("Take zones from the plan"), [floor = m_session.floor().id](Project& project) {
            if (!takeZones(project, floor).any()) {
                throw Error(tr("The plan has no named shape that is not a zone already.").toStdString());
            }
        });
}

void LayoutEditor::importFile()
{
    if (const auto path = chooseFileToOpen(m_session.window(), tr("Import walls and zones"),
                                           tr("GeoJSON (*.geojson *.json)"))) {
        m_session.workspace().editInBackground(
            tr("Import walls and zones"),
            [file = *path, floor = m_session.floor().id](Project& project) {
                importLayout(project, file.filename().string(), readLayoutFile(file), floor);
            },
            m_session.sayOnceSaved(tr("Imported %1").arg(qString(path->filename().string()))));
    }
}

void LayoutEditor::exportFile()
{
    if (const auto path = chooseFileToSave(m_session.window(), tr("Export walls and zones"), "layout.geojson",
                                           tr("GeoJSON (*.geojson)"));
        path && m_session.attempt([&] { writeResult(*path, layoutGeoJson(m_session.project())); })) {
        m_session.say(tr("Saved %1").arg(qString(path->filename().string())));
    }
}

} // namespace waypost::ui
