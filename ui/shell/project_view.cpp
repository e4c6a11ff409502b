#include "ui/shell/project_view.h"

#include "ui/plan/plan_mode.h"
#include "ui/shell/floor_bar.h"
#include "ui/shell/modes.h"
#include "ui/shell/status_line.h"
#include "ui/shell/toast.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace waypost::ui {
namespace {

/// The second widget keeps its size when the window grows.
QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second, int secondSize)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, secondSize});
    return splitter;
}

QWidget* boxOf(QBoxLayout::Direction direction, std::initializer_list<std::pair<QWidget*, int>> stretched)
{
    auto* box = new QWidget;
    auto* layout = new QBoxLayout(direction, box);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const auto& [widget, stretch] : stretched) {
        layout->addWidget(widget, stretch);
    }
    return box;
}

void showPage(QStackedWidget& stack, QWidget* page)
{
    if (page) {
        stack.setCurrentWidget(page);
    }
    stack.setVisible(page != nullptr);
}

} // namespace

ProjectView::ProjectView(Workspace::Opened opened, QWidget* parent)
    : QWidget(parent),
      m_canvas(new Canvas),
      m_session(std::make_unique<Session>(std::move(opened), *m_canvas)),
      m_modeActions(nullptr),
      m_toolBars(new QStackedWidget),
      m_bottomPanels(new QStackedWidget),
      m_sidePanels(new QStackedWidget)
{
    connect(m_session.get(), &Session::messaged, new Toast(m_canvas), &Toast::showMessage);
    m_canvas->setObjectName("canvas");

    m_canvases = boxOf(QBoxLayout::LeftToRight, {{m_canvas, 1}});
    m_canvases->layout()->setSpacing(2);
    QWidget* middle =
        boxOf(QBoxLayout::TopToBottom,
              {{makeCanvasBar(), 0}, {splitterOf(Qt::Vertical, m_canvases, m_bottomPanels, 230), 1}});
    QWidget* body = boxOf(QBoxLayout::LeftToRight,
                          {{makeModeBar(), 0}, {splitterOf(Qt::Horizontal, middle, m_sidePanels, 370), 1}});
    m_content = boxOf(QBoxLayout::TopToBottom, {{body, 1}, {new StatusLine(*m_session), 0}});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_content);

    mode("survey"); // its scanners and its calibration work whichever mode shows
    showMode(startingMode());
}

ProjectView::~ProjectView()
{
    // Widgets refer to their mode, modes to the session, and the session to the canvas.
    m_session->recorder().stop();
    for (const auto& [name, mode] : m_modes) {
        mode->setActive(false);
    }
    m_canvas->setTool(nullptr);
    m_canvas->setParent(this);
    delete m_content;
    m_modes.clear();
}

Mode* ProjectView::mode(const QString& name)
{
    if (!m_modes.contains(name)) {
        const auto kind = std::ranges::find(allModes(), name, &ModeKind::name);
        if (kind == allModes().end()) {
            fail("There is no mode \"{}\"", name.toStdString());
        }
        const Mode& made = *m_modes.emplace(name, kind->make(*m_session)).first->second;
        placeWidgetsOf(made);
        connect(&made, &Mode::wanted, this, [this, name] { showMode(name); });
    }
    return m_modes.at(name).get();
}

void ProjectView::showMode(const QString& name)
{
    Mode* next = mode(name);
    if (next->isActive()) {
        return;
    }
    for (const auto& [other, mode] : m_modes) {
        mode->setActive(false);
    }
    m_modeActions.findChild<QAction*>(name)->setChecked(true);
    m_toolBars->setCurrentWidget(next->toolBar());
    showPage(*m_sidePanels, next->panels().side);
    showPage(*m_bottomPanels, next->panels().bottom);
    next->setActive(true);
    m_canvas->setFocus();
}

void ProjectView::loadPlan(const Path& path)
{
    showMode("plan");
    static_cast<PlanMode*>(mode("plan"))->loadPlan(path);
}

QWidget* ProjectView::makeModeBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("modeBar");
    bar->setOrientation(Qt::Vertical);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({20, 20});
    for (const ModeKind& kind : allModes()) {
        QAction* action = m_modeActions.addAction(icon(kind.iconName), kind.title);
        action->setObjectName(kind.name);
        action->setCheckable(true);
        action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(m_modeActions.actions().size())));
        action->setToolTip(
            tr("%1 (%2)").arg(kind.title, action->shortcut().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, name = kind.name] { showMode(name); });
        bar->addAction(action);
    }
    return bar;
}

QWidget* ProjectView::makeCanvasBar()
{
    QLabel* badge = simulatedBadge();
    auto* bar = new QFrame;
    bar->setObjectName("canvasBar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(new FloorBar(*m_session));
    layout->addWidget(m_toolBars, 1);
    layout->addWidget(badge);
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto markSimulated = [this, badge] { badge->setVisible(m_session->project().isSimulated()); };
    connect(&m_session->workspace(), &Workspace::changed, badge, markSimulated);
    markSimulated();
    return bar;
}

void ProjectView::placeWidgetsOf(const Mode& mode)
{
    const auto [side, bottom, companion] = mode.panels();
    m_toolBars->addWidget(mode.toolBar());
    m_sidePanels->addWidget(side);
    if (bottom) {
        m_bottomPanels->addWidget(bottom);
    }
    if (companion) {
        companion->hide();
        static_cast<QBoxLayout*>(m_canvases->layout())->addWidget(companion, 1);
        connect(&mode, &Mode::left, companion, &QWidget::hide);
    }
}

QString ProjectView::startingMode() const
{
    const Project& project = m_session->project();
    const bool isScaled = std::ranges::any_of(project.plans, &Plan::scaled);
    return project.scans.empty() && !isScaled ? "plan" : "survey";
}

} // namespace waypost::ui
