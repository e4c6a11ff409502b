#include "ui/guide/guide_mode.h"

#include "ui/guide/panels/car_panel.h"
#include "ui/guide/panels/route_panel.h"
#include "ui/guide/panels/visits_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

namespace waypost::ui {

GuideMode::GuideMode(Session& session)
    : Mode(session),
      m_runner(session),
      m_ground(session),
      m_zones(session),
      m_tool(session, m_runner),
      m_camera(session),
      m_placards(session.canvas(), m_runner),
      m_subjects(session, m_runner, *toolBar())
{
    addFollowAction();
    setPanels({.side = makeSidePanel()});

    setTool(&m_tool);

    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    m_frames.callOnTimeout(this, &GuideMode::animate);
    connect(&m_runner, &GuideRunner::stateChanged, this, &GuideMode::showState);
    connect(&session.canvas(), &Canvas::floorChanged, this, &GuideMode::chooseLayers);
    connect(this, &Mode::entered, this, &GuideMode::chooseLayers);
    connect(this, &Mode::entered, this, [this] { setRunning(true); });
    connect(this, &Mode::left, this, [this] { setRunning(false); });
}

QWidget* GuideMode::makeSidePanel()
{
    auto* route = new RoutePanel(session(), m_runner);
    auto* car = new CarPanel(session(), m_runner, m_tool);
    connect(&m_tool, &GuideTool::goalChosen, route, &RoutePanel::goTo);
    connect(car, &CarPanel::goalChosen, route, &RoutePanel::goTo);
    connect(route, &RoutePanel::routeAsked, this, [this] { m_camera.setFollowing(true); });

    auto* way = new QWidget;
    QVBoxLayout* layout = panelLayout(way);
    layout->addWidget(route, 1);
    layout->addWidget(car);
    layout->addWidget(m_subjects.note());
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(way, tr("Directions"));
    tabs->addTab(new VisitsPanel(session(), m_dwell), tr("Visits"));

    // They belong to the tool bar, so they work only while this mode shows.
    new QShortcut(Qt::Key_P, toolBar(), car, &CarPanel::park);
    new QShortcut(Qt::Key_C, toolBar(), car, &CarPanel::findCar);
    new QShortcut(QKeySequence::Find, toolBar(), route, [tabs, route] {
        tabs->setCurrentIndex(0);
        route->startSearch();
    });
    return tabs;
}

void GuideMode::addFollowAction()
{
    toolBar()->addSeparator();
    QAction* follow =
        toolBar()->addAction(icon("cursor-fill"), tr("Follow"), Qt::Key_F, &m_camera, &Camera::setFollowing);
    follow->setCheckable(true);
    follow->setToolTip(tr("Keep the blue dot and its floor in view (F)"));
    connect(&m_camera, &Camera::followingChanged, follow, &QAction::setChecked);
    connect(&m_subjects, &SubjectBar::started, this, [this] { m_camera.setFollowing(true); });
    connect(&m_tool, &GuideTool::steered, this, [this] { m_camera.setFollowing(true); });
}

void GuideMode::chooseLayers()
{
    std::vector<const Layer*> layers{&m_zones, &m_dwell, &m_route, &m_dots};
    if (!session().project().plans.contains(session().floor().id)) { // nothing else would show the walls
        layers.insert(layers.begin(), &m_ground);
    }
    setLayers(std::move(layers));
}

void GuideMode::setRunning(bool running)
{
    m_runner.setActive(running);
    m_placards.setShown(running);
    m_camera.setFollowing(running);
    m_tool.setCorrecting(false);
    m_sinceFrame.start();
    running ? m_frames.start() : m_frames.stop();
}

void GuideMode::showState()
{
    const GuideState& state = *m_runner.state();
    m_dots.show(state);
    m_route.show(state);
    if (isActive()) {
        frameRoute(state.progress.value_or(RouteProgress()));
    }
}

/// A preview and a refusal have nobody to follow, so the canvas turns to them.
void GuideMode::frameRoute(const RouteProgress& progress)
{
    const RouteProgress before = std::exchange(m_framed, progress);
    if (progress.refusal && (!before.refusal || before.goal != progress.goal)) {
        m_camera.setFollowing(false);
        session().showFloor(progress.goal.floor);
        session().fitFloor();
    } else if (progress.line && progress.isPreview &&
               (!before.line || before.line->route().path != progress.line->route().path)) {
        Bounds bounds;
        for (const Position& corner : progress.line->route().path) {
            bounds.include(corner.xy());
        }
        m_camera.setFollowing(false);
        session().showFloor(m_dots.floors()[progress.line->route().path.front().floor].id);
        session().canvas().fit(bounds.grown(5 + bounds.size().length() / 4));
    } else if (progress.line && before.refusal) {
        m_camera.setFollowing(true);
    }
}

void GuideMode::animate()
{
    const double seconds = static_cast<double>(m_sinceFrame.restart()) / 1000;
    m_dots.animate(seconds, m_runner.speed());
    m_route.animate(seconds, m_runner.speed());
    if (const auto dot = m_dots.blueDot()) {
        // It leans towards the way ahead, by a share of the canvas at most.
        const RouteLine* line = m_framed.isPreview ? nullptr : m_framed.line.get();
        const double reach = session().canvas().height() / 2.0 / session().canvas().view().pixelsPerMetre;
        const Metres ahead =
            line ? line->at(line->levelReach(m_framed.along, reach)).xy() - line->at(m_framed.along).xy()
                 : Metres();
        m_camera.chase(m_dots.floors()[dot->floor].id, dot->xy() + ahead * 0.4,
                       seconds * std::sqrt(m_runner.speed()));
    }
}

} // namespace waypost::ui
