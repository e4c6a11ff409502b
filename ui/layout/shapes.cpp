#include "ui/layout/shapes.h"

#include "ui/canvas/layer.h"

#include <QPainter>

namespace waypost::ui {

QPolygonF onScreen(const View& view, std::span<const Metres> points)
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Metres point : points) {
        polygon.append(view.toScreen(point));
    }
    return polygon;
}

void paintStroke(QPainter& painter, const View& view, const Stroke& stroke, const QColor& colour)
{
    const QPolygonF points = onScreen(view, stroke.points);
    painter.setPen(QPen(colour, std::max(1.5, stroke.width * view.pixelsPerMetre), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    if (points.size() == 1) {
        painter.drawPoint(points.first());
    } else if (stroke.filled) {
        painter.drawPolygon(points);
    } else {
        painter.drawPolyline(points);
    }
}

void paintLanding(QPainter& painter, QPointF at, LinkKind kind)
{
    painter.save();
    painter.translate(at);
    painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0x3d, 0x46, 0x54));
    painter.drawRoundedRect(QRectF(-landingRadius, -landingRadius, 2 * landingRadius, 2 * landingRadius), 5,
                            5);
    if (kind == LinkKind::Stairs) {
        painter.drawPolyline(
            QPolygonF({{-6, 5}, {-3, 5}, {-3, 1.5}, {0.5, 1.5}, {0.5, -2}, {4, -2}, {4, -5}, {6, -5}}));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        if (kind == LinkKind::Ramp) {
            painter.drawPolygon(QPolygonF({{-6.5, 4}, {6, 4}, {6, -3.5}}));
        } else {
            painter.drawPolygon(QPolygonF({{-4, -1.2}, {4, -1.2}, {0, -6.5}}));
            painter.drawPolygon(QPolygonF({{-4, 1.2}, {4, 1.2}, {0, 6.5}}));
        }
    }
    painter.restore();
}

QColor strokeColour(bool blocks)
{
    return blocks ? QColor(0xc2, 0x3b, 0x22, 150) : QColor(0x00, 0x8f, 0x68, 90);
}

void paintHandles(QPainter& painter, const QPolygonF& corners)
{
    painter.setPen(QPen(ink::accent, 1.5));
    painter.setBrush(Qt::white);
    for (const QPointF corner : corners) {
        painter.drawEllipse(corner, 3.5, 3.5);
    }
}

QStringList linkKindTitles()
{
    return {Layer::tr("Stairs"), Layer::tr("Lift"), Layer::tr("Ramp")};
}

QString linkTitle(const Link& link)
{
    return link.name.empty() ? linkKindTitles().at(static_cast<int>(link.kind)) : qString(link.name);
}

} // namespace waypost::ui
