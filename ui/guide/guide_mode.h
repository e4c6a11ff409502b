#pragma once

#include "ui/guide/map/camera.h"
#include "ui/guide/map/dots_layer.h"
#include "ui/guide/map/dwell_layer.h"
#include "ui/guide/map/guide_tool.h"
#include "ui/guide/map/placards.h"
#include "ui/guide/map/route_layer.h"
#include "ui/guide/panels/subject_bar.h"
#include "ui/layout/ground_layer.h"
#include "ui/layout/zones_layer.h"
#include "ui/mode/mode.h"

namespace waypost::ui {

/// The blue dot, routes, car-finding and visits.
class GuideMode : public Mode {
    Q_OBJECT

public:
    explicit GuideMode(Session& session);

    GuideRunner& runner() { return m_runner; }

private:
    QWidget* makeSidePanel();
    void addFollowAction();
    void chooseLayers();
    void setRunning(bool running);
    void showState();
    void frameRoute(const RouteProgress& progress);
    void animate();

    GuideRunner m_runner;
    GroundLayer m_ground;
    ZonesLayer m_zones;
    DwellLayer m_dwell;
    RouteLayer m_route;
    DotsLayer m_dots;
    GuideTool m_tool;
    Camera m_camera;
    Placards m_placards;
    SubjectBar m_subjects;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    RouteProgress m_framed;
};

} // namespace waypost::ui
