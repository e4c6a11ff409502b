#include "ui/mode/session.h"

#include "core/site/project_scans.h"
#include "core/site/survey_edits.h"

namespace waypost::ui {

Session::Session(Workspace::Opened opened, Canvas& canvas)
    : m_workspace(std::move(opened)), m_recorder(m_workspace, m_scanners), m_canvas(canvas)
{
    connect(&m_workspace, &Workspace::changed, this, &Session::follow);
    connect(&m_workspace, &Workspace::failed, this, &Session::warn);
    connect(&m_venue, &VenueKeeper::changed, this, &Session::routerChanged);
    connect(&m_venue, &VenueKeeper::failed, this, &Session::warn);
    connect(&m_recorder, &Recorder::interrupted, this, &Session::warn);
    connect(&m_planLayer, &PlanLayer::failed, this, &Session::warn);
    connect(&canvas, &Canvas::floorChanged, this, &Session::refreshPoints);
    follow({});
}

void Session::showFloor(Uid floor, std::optional<double> height)
{
    const Floor* shown = project().floors.find(floor);
    const bool isOther = floor != this->floor().id;
    View view = m_canvas.view();
    view.floor = shown ? *shown : Floor();
    view.height = height;
    m_planLayer.setPlan(project().plans.find(floor));
    m_canvas.setView(view);
    if (isOther && m_canvas.isFitted()) {
        fitFloor();
    }
}

void Session::fitFloor()
{
    const Bounds bounds = boundsOf(project(), floor().id);
    m_canvas.fit(project().plans.contains(floor().id) ? bounds : bounds.grown(0.03 * bounds.size().length()));
}

Workspace::Done Session::sayOnceSaved(const QString& message)
{
    return [this, message](bool saved) {
        if (saved) {
            say(message);
        }
    };
}

bool Session::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        warn(error.what());
        return false;
    }
}

void Session::follow(const Project& before)
{
    const Project& now = project();
    if (!haveSameScans(before, now)) {
        refreshPoints();
    }
    const bool imported =
        now.scans.size() > before.scans.size() + 1 && now.surveys.size() > before.surveys.size() &&
        (now.points.size() > before.points.size() || now.walks.size() > before.walks.size());
    if (now.floors == before.floors && now.plans == before.plans && !imported) {
        return;
    }
    View view = m_canvas.view();
    view.unit = unitOfSite(now);
    m_canvas.setView(view);

    const bool floorStays = now.floors.contains(floor().id);
    showFloor(floorStays || now.floors.empty() ? floor().id : now.floorsByHeight().front().id,
              floorStays ? view.height : std::nullopt);
    const auto planBounds = [this](const Project& project) {
        const Plan* plan = project.plans.find(floor().id);
        return plan ? plan->bounds() : Bounds();
    };
    if (!floorStays || imported || planBounds(now) != planBounds(before)) {
        fitFloor();
    }
}

void Session::refreshPoints()
{
    m_spotting.ask(
        project(), [view = m_canvas.view()](const Project& project) { return SurveySpots(project, view); },
        [this](SurveySpots spots) {
            m_quietPointsLayer.setSpots(spots);
            m_pointsLayer.setSpots(std::move(spots));
        });
}

LengthUnit unitOfSite(const Project& project)
{
    const Bounds site = boundsOf(project);
    return LengthUnit::forSite(site.empty() ? 0 : std::max(site.size().x, site.size().y));
}

} // namespace waypost::ui
