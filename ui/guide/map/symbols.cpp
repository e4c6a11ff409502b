#include "ui/guide/map/symbols.h"

#include "ui/widgets/theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace waypost::ui {
namespace {

/// In a square of 24, from tail to head. Arrows to the left are these mirrored.
QPolygonF shaftOf(Manoeuvre manoeuvre)
{
    switch (manoeuvre) {
    case Manoeuvre::BearLeft:
    case Manoeuvre::BearRight:
        return {{8, 22}, {8, 14}, {18, 4}};
    case Manoeuvre::Left:
    case Manoeuvre::Right:
        return {{5, 22}, {5, 12}, {5.8, 10}, {8, 9}, {21, 9}};
    case Manoeuvre::TurnBack:
        return {{4, 22}, {4, 8}, {5.5, 4.5}, {10, 3}, {14.5, 4.5}, {16, 8}, {16, 21}};
    case Manoeuvre::Up:
        return {{3, 21}, {21, 21}, {12, 21}, {12, 3}};
    case Manoeuvre::Down:
        return {{3, 3}, {21, 3}, {12, 3}, {12, 21}};
    default:
        return {{12, 22}, {12, 3}};
    }
}

/// A drop that stands on the origin.
QPainterPath pinOutline()
{
    constexpr double radius = 14;
    QPainterPath path;
    path.arcTo(QRectF(pinHead - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), -31, 242);
    path.closeSubpath();
    return path;
}

} // namespace

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QPixmap manoeuvrePicture(Manoeuvre manoeuvre, int size, const QColor& colour)
{
    QPixmap picture(QSize(size, size) * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / 24.0, size / 24.0);
    if (manoeuvre == Manoeuvre::Arrive) {
        QPainterPath pin = pinOutline();
        pin.addEllipse(pinHead, 5.5, 5.5);
        painter.fillPath(QTransform(0.55, 0, 0, 0.55, 12, 23.5).map(pin), colour);
        return picture;
    }
    if (manoeuvre == Manoeuvre::Left || manoeuvre == Manoeuvre::BearLeft) {
        painter.setTransform(QTransform(-1, 0, 0, 1, 24, 0), true);
    }
    const QPolygonF shaft = shaftOf(manoeuvre);
    const QLineF back(shaft.back(), shaft[shaft.size() - 2]);
    const auto barb = [&](double turn) { return back.p1() + QLineF::fromPolar(7, back.angle() + turn).p2(); };
    painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(shaft);
    painter.drawPolyline(QPolygonF{barb(45), back.p1(), barb(-45)});
    return picture;
}

QPixmap whitePicture(const QString& iconName, int size)
{
    QPixmap picture = icon(iconName).pixmap(QSize(size, size) * qApp->devicePixelRatio(), 1, QIcon::Selected);
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    return picture;
}

void paintPin(QPainter& painter, QPointF tip, const QColor& colour, const QPixmap& picture)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawEllipse(tip, 6, 2.5);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(pinOutline().translated(tip));
    QRectF frame(QPointF(), picture.deviceIndependentSize());
    frame.moveCenter(tip + pinHead);
    painter.drawPixmap(frame, picture, picture.rect());
}

void paintRadius(QPainter& painter, QPointF at, double pixels, const QColor& colour)
{
    painter.setPen(QPen(withAlpha(colour, 80), 1));
    painter.setBrush(withAlpha(colour, 30));
    painter.drawEllipse(at, pixels, pixels);
}

void paintBead(QPainter& painter, QPointF at, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 22));
    for (const double spread : {4.0, 2.8}) {
        painter.drawEllipse(at + QPointF(0, 1), radius + spread, radius + spread);
    }
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(colour);
    painter.drawEllipse(at, radius, radius);
}

} // namespace waypost::ui
