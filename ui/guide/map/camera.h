#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// Keeps the canvas on the blue dot and on its floor, until the user looks elsewhere.
class Camera : public QObject {
    Q_OBJECT

public:
    explicit Camera(Session& session);

    /// It also zooms in to a walker's scale, until the user zooms.
    void setFollowing(bool following);
    /// One frame, `seconds` after the last.
    void chase(Uid floor, Metres focus, double seconds);

signals:
    void followingChanged(bool following);

private:
    void noticeView(const View& view);

    Session& m_session;
    bool m_isFollowing = false;
    bool m_ownsZoom = false;
    bool m_isMoving = false; ///< so a change of the view is its own doing
    bool m_hasMoved = false;
    View m_seen;
    Bounds m_floorBounds;
};

} // namespace waypost::ui
