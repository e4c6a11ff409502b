#pragma once

#include "core/guide/guide.h"
#include "ui/canvas/layer.h"

#include <QImage>
#include <QPixmap>

namespace waypost::ui {

/// The route with its walked part dimmed, and the goal's pin. With no route, the area that is cut off.
class RouteLayer : public Layer {
    Q_OBJECT

public:
    RouteLayer();

    void show(const GuideState& state);
    /// `speed` is how many times faster than life the walker goes.
    void animate(double seconds, int speed);
    void paint(QPainter& painter, const View& view) const override;

private:
    /// The route's runs on the shown floor, between these distances along it.
    QList<QPolygonF> runsOf(const View& view, double from, double to) const;
    void paintLine(QPainter& painter, const View& view) const;
    void paintChevrons(QPainter& painter, const View& view) const;
    void paintFloorChanges(QPainter& painter, const View& view) const;
    void paintGoal(QPainter& painter, const View& view) const;
    bool isShown(const View& view, const Position& at) const;

    std::optional<Router> m_router;
    std::optional<RouteProgress> m_progress;
    double m_walked = 0;          ///< follows the progress
    double m_drawn = 0;           ///< the share of a new route that has unrolled
    std::vector<QImage> m_cutOff; ///< by floor
    QPixmap m_flag;
};

} // namespace waypost::ui
