#include "ui/guide/map/camera.h"

#include "core/site/survey_edits.h"
#include "ui/guide/map/symbols.h"

#include <QScopedValueRollback>

namespace waypost::ui {
namespace {

constexpr double cameraLag = 0.5;       // seconds
constexpr double walkersView = 48;      // metres across the canvas's shorter side
constexpr double roomForPlacards = 130; // pixels

/// As near to `wanted` as it can be while the view, `half` to either side, stays within the bounds.
double centreWithin(double wanted, double half, double low, double high)
{
    return high - low <= 2 * half ? (low + high) / 2 : std::clamp(wanted, low + half, high - half);
}

} // namespace

Camera::Camera(Session& session) : m_session(session)
{
    connect(&session.canvas(), &Canvas::viewChanged, this, &Camera::noticeView);
}

void Camera::setFollowing(bool following)
{
    if (std::exchange(m_isFollowing, following) != following) {
        m_ownsZoom = true;
        m_hasMoved = false;
        Q_EMIT followingChanged(following);
    }
}

void Camera::chase(Uid floor, Metres focus, double seconds)
{
    Canvas& canvas = m_session.canvas();
    if (m_hasMoved && canvas.isFitted()) {
        setFollowing(false);
    }
    if (!m_isFollowing) {
        return;
    }
    const QScopedValueRollback moving(m_isMoving, true);
    if (floor != m_session.floor().id || !m_hasMoved) {
        m_session.showFloor(floor);
        m_floorBounds = boundsOf(m_session.project(), floor);
    }
    Bounds bounds = m_floorBounds;
    bounds.include(focus);
    View view = canvas.view();
    const double share = easingShare(seconds, cameraLag);
    if (m_ownsZoom) {
        View whole = view;
        whole.fit(bounds);
        const double wanted =
            std::max(whole.pixelsPerMetre, std::min(view.size.width(), view.size.height()) / walkersView);
        view.pixelsPerMetre *= std::pow(wanted / view.pixelsPerMetre, share);
    }
    bounds = bounds.grown(roomForPlacards / view.pixelsPerMetre);
    const QSizeF half = view.size / (2 * view.pixelsPerMetre);
    const Metres centre{centreWithin(focus.x, half.width(), bounds.low.x, bounds.high.x),
                        centreWithin(focus.y, half.height(), bounds.low.y, bounds.high.y)};
    view.centre = view.centre + (centre - view.centre) * share;
    canvas.setView(view);
    m_hasMoved = !canvas.isFitted();
}

void Camera::noticeView(const View& view)
{
    const View before = std::exchange(m_seen, view);
    if (m_isMoving || !m_hasMoved) {
        return;
    }
    if (view.pixelsPerMetre != before.pixelsPerMetre) {
        m_ownsZoom = false;
    } else if (view.centre != before.centre || view.floor.id != before.floor.id) {
        setFollowing(false);
    }
}

} // namespace waypost::ui
