#pragma once

#include "core/workspace/inquiry.h"
#include "core/workspace/recorder.h"
#include "core/workspace/venue_keeper.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/layers/plan_layer.h"
#include "ui/canvas/layers/points_layer.h"

namespace waypost::ui {

/// What the modes of one open project share. It outlives them, and all their widgets.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Workspace::Opened opened, Canvas& canvas);

    Workspace& workspace() { return m_workspace; }
    const Project& project() const { return m_workspace.project(); }
    ScannerSet& scanners() { return m_scanners; }
    Recorder& recorder() { return m_recorder; }
    /// Over the project's walls, zones and links. Asking starts it; it is null until `routerChanged`.
    const Router* router() { return m_venue.router(); }
    Canvas& canvas() { return m_canvas; }
    /// The shown floor's plan. It lies under every mode's layers.
    const PlanLayer& planLayer() const { return m_planLayer; }
    /// The shown floor's survey, in full and as small grey dots.
    const PointsLayer& pointsLayer() const { return m_pointsLayer; }
    const PointsLayer& quietPointsLayer() const { return m_quietPointsLayer; }
    /// The parent for dialogs.
    QWidget* window() const { return m_canvas.window(); }

    /// The floor that the canvas shows. Its id is None while the project has no floor.
    const Floor& floor() const { return m_canvas.view().floor; }
    const LengthUnit& unit() const { return m_canvas.view().unit; }
    void showFloor(Uid floor, std::optional<double> height = std::nullopt);
    void fitFloor();

    /// A line over the canvas for a few seconds.
    void say(const QString& message) { Q_EMIT messaged(message, false); }
    /// The same, for what went wrong. It stays until it is clicked or replaced.
    void warn(const QString& message) { Q_EMIT messaged(message, true); }
    /// To end a background edit with.
    Workspace::Done sayOnceSaved(const QString& message);
    /// Runs `work`, and warns of any Error that it throws. Returns whether it ran to its end.
    bool attempt(const std::function<void()>& work);

signals:
    void routerChanged();
    void messaged(const QString& message, bool isWarning);

private:
    void follow(const Project& before);
    void refreshPoints();

    Workspace m_workspace;
    ScannerSet m_scanners;
    VenueKeeper m_venue{m_workspace};
    Recorder m_recorder;
    Canvas& m_canvas;
    PlanLayer m_planLayer;
    PointsLayer m_pointsLayer;
    PointsLayer m_quietPointsLayer{PointsLayer::Look::Quiet};
    Inquiry m_spotting;
};

/// The one that suits its size.
LengthUnit unitOfSite(const Project& project);

} // namespace waypost::ui
