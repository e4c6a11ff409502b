#include "ui/plan/plan_mode.h"

#include "core/base/text.h"
#include "core/layout/plan_layout.h"
#include "core/plans/floors.h"
#include "core/plans/plan_file.h"
#include "ui/plan/floors_panel.h"
#include "ui/plan/page_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace waypost::ui {

PlanMode::PlanMode(Session& session)
    : Mode(session),
      m_scale(session),
      m_check(session),
      m_align(session),
      m_straighten(session),
      m_layout(session),
      m_facts(plainLabel()),
      m_load(new QPushButton),
      m_remove(new QPushButton(tr("Remove"))),
      m_forms(new QWidget)
{
    setPanels({.side = makePanel()});
    setLayers({&session.pointsLayer()});
    m_scaleAction = addPlanTool(m_scale, "rulers", tr("Scale"));
    m_checkAction = addPlanTool(m_check, "check2-circle", tr("Check"));
    m_alignAction = addPlanTool(m_align, "layers", tr("Align"));
    addPlanTool(m_straighten, "bounding-box-circles", tr("Straighten"));
    addLayoutTools();
    connect(m_alignAction, &QAction::toggled, this,
            [this](bool chosen) { chosen ? m_align.begin() : m_align.end(); });

    connect(&m_loading, &Job::failed, &session, &Session::warn);
    connect(&session.canvas(), &Canvas::floorChanged, m_facts, [this] { chooseNextTool(); });
    connect(&session.workspace(), &Workspace::changed, m_facts, [this](const Project& before) {
        if (before.plans != this->session().project().plans) {
            chooseNextTool();
        }
    });
    connect(this, &Mode::entered, this, &PlanMode::chooseNextTool);
}

QWidget* PlanMode::makePanel()
{
    m_load->setObjectName("loadPlan");
    m_load->setIcon(icon("folder2-open"));
    m_facts->setObjectName("planFacts");
    m_facts->setWordWrap(true);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    (new QVBoxLayout(m_forms))->setContentsMargins({});
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Plan")), 1);
    heading->addWidget(m_load);
    heading->addWidget(m_remove);

    auto* panel = new QWidget;
    QVBoxLayout* layout = panelLayout(panel);
    layout->addWidget(new FloorsPanel(session()));
    layout->addSpacing(6);
    layout->addLayout(heading);
    layout->addWidget(m_facts);
    layout->addWidget(new JobBar(m_loading, tr("Reading the plan")));
    layout->addSpacing(6);
    layout->addWidget(m_forms);
    layout->addWidget(m_layout.panel());
    layout->addStretch(1);

    connect(m_load, &QPushButton::clicked, this, &PlanMode::choosePlan);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        session().workspace().edit(tr("Remove the plan"), [floor = session().floor().id](Project& project) {
            project.plans.erase(floor);
        });
    });
    return scrolling(panel);
}

QAction* PlanMode::addPlanTool(PlanTool& tool, const QString& iconName, const QString& text)
{
    m_forms->layout()->addWidget(tool.form());
    QAction* action = addTool(&tool, iconName, text);
    tool.form()->setVisible(action->isChecked());
    connect(action, &QAction::toggled, tool.form(), &QWidget::setVisible);
    return action;
}

void PlanMode::addLayoutTools()
{
    m_layoutAction = addTool(m_layout.tool(), "bricks", tr("Walls and zones"));
    m_layout.panel()->hide();
    connect(m_layoutAction, &QAction::toggled, this, [this](bool chosen) {
        setLayers(chosen ? m_layout.layers() : std::vector<const Layer*>{&session().pointsLayer()});
        m_layout.panel()->setVisible(chosen);
        showPlanFacts();
    });
    connect(m_layoutAction, &QAction::triggered, this, [this] {
        setTool(m_layout.tool());
        m_layout.describeFloor();
    });
    connect(&m_layout, &LayoutEditor::toolChosen, this, &PlanMode::setTool);
}

void PlanMode::loadPlan(const Path& path)
{
    loadPlan(path, session().floor().id, std::nullopt);
}

void PlanMode::choosePlan()
{
    const QString filter = tr("Plans (*.%1 *.json)").arg(qString(joined(planSuffixes(), " *.")));
    if (const auto path = chooseFileToOpen(session().window(), tr("Load a plan"), filter)) {
        loadPlan(*path);
    }
}

void PlanMode::loadPlan(const Path& path, Uid floor, std::optional<int> page)
{
    m_loading.start(
        [path, page](const Task&) {
            const Plan plan = readPlan(path, page.value_or(0));
            return std::tuple(plan, pageCount(plan), layoutBroughtBy(path, plan));
        },
        [this, path, floor, page](const std::tuple<Plan, int, Layout>& read) {
            const auto& [plan, pages, layout] = read;
            if (page || pages == 1) {
                placePlan(plan, layout, floor);
                return;
            }
            auto* dialog = new PageDialog(plan, pages, m_forms);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog, path, floor] { loadPlan(path, floor, dialog->page()); });
            dialog->open();
        });
}

void PlanMode::placePlan(const Plan& plan, const Layout& layout, Uid floor)
{
    const Plan* old = session().project().plans.find(floor);
    if (old && old->carriesSurvey && surveyedSpots(session().project(), floor) > 0) {
        session().showFloor(floor);
        Q_EMIT wanted();
        m_alignAction->trigger();
        m_align.beginReplacing(plan);
        return;
    }
    const auto load = [&](Project& project) {
        floor = project.floors.contains(floor) ? floor : addFloor(project);
        setPlan(project, floor, plan);
        addLayout(project, layout.on(floor));
    };
    if (session().workspace().edit(tr("Load a plan"), load)) {
        session().showFloor(floor);
    }
}

void PlanMode::showPlanFacts()
{
    const Plan* plan = session().project().plans.find(session().floor().id);
    m_load->setText(plan ? tr("Replace…") : tr("Load…"));
    m_remove->setVisible(plan != nullptr);
    m_forms->setVisible(plan && !m_layoutAction->isChecked());
    if (!plan) {
        m_facts->setText(
            tr("None yet. Load a PDF, PNG, JPEG, TIFF, SVG or GeoJSON file, or drop one on the window. "
               "A survey also works without one."));
        return;
    }
    const Metres size = plan->bounds().size();
    const QString extent = tr("%1 × %2 m").arg(formatNumber(size.x, 1), formatNumber(size.y, 1));
    QStringList lines{plan->page == 0
                          ? qString(plan->fileName)
                          : tr("%1, page %2").arg(qString(plan->fileName), QString::number(plan->page + 1))};
    lines.append(!plan->scaled ? tr("It has no scale yet, so distances mean nothing.")
                 : plan->scaleError
                     ? tr("%1, give or take %2%").arg(extent, formatNumber(200 * *plan->scaleError, 2))
                     : tr("%1, as its file says").arg(extent));
    if (plan->residual) {
        lines.append(tr("Aligned to within %1").arg(session().unit().format(*plan->residual)));
    }
    m_facts->setText(lines.join('\n'));
}

void PlanMode::chooseNextTool()
{
    if (!isActive()) {
        return;
    }
    showPlanFacts();
    const Plan* plan = session().project().plans.find(session().floor().id);
    if (m_layoutAction->isChecked() && (!plan || plan->scaled)) {
        m_layout.describeFloor();
        return;
    }
    const bool loose = plan && !plan->carriesSurvey && surveyedSpots(session().project(), plan->id) > 1;
    (plan && plan->scaled ? m_checkAction : m_scaleAction)->trigger();
    if (loose) {
        m_alignAction->trigger();
    }
}

} // namespace waypost::ui
