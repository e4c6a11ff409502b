#include "ui/canvas/layer.h"

#include <QPainter>

namespace waypost::ui {
namespace {

constexpr double sceneMargin = 10;

/// The largest of 1, 2 and 5 times a power of ten that is at most `limit`.
double roundLengthWithin(double limit)
{
    const double power = std::pow(10, std::floor(std::log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

void paintScaleBar(QPainter& painter, const View& view)
{
    const double metres = roundLengthWithin(130 / view.pixelsPerMetre);
    const double width = metres * view.pixelsPerMetre;
    const int decimals =
        std::max(0, -static_cast<int>(std::floor(std::log10(metres * view.unit.perMetre) + 1e-9)));
    const QRectF plate(sceneMargin, view.size.height() - sceneMargin - 28, width + 16, 28);
    paintPlate(painter, plate);
    const QPointF left = plate.bottomLeft() + QPointF(8, -7);
    const QPointF right = left + QPointF(width, 0);
    painter.setPen(QPen(ink::text, 1.2));
    painter.drawPolyline(QPolygonF{left - QPointF(0, 4), left, right, right - QPointF(0, 4)});
    painter.drawText(plate.adjusted(0, 0, 0, -8), Qt::AlignCenter, view.unit.format(metres, decimals));
}

void paintLegend(QPainter& painter, const ColourScale& scale, QPointF bottomRight)
{
    const double width =
        std::clamp(painter.fontMetrics().horizontalAdvance(scale.title) + 18.0, 170.0, 320.0);
    const QRectF plate(bottomRight - QPointF(width, 48), bottomRight);
    const QRectF inner = plate.adjusted(8, 4, -8, -3);
    paintPlate(painter, plate);
    QLinearGradient gradient(inner.topLeft(), inner.topRight());
    for (int stop = 0; stop <= 8; ++stop) {
        gradient.setColorAt(stop / 8.0, scale.colourOf(std::lerp(scale.low, scale.high, stop / 8.0)));
    }
    painter.fillRect(QRectF(inner.left(), inner.top() + 17, inner.width(), 8), gradient);
    painter.setPen(ink::text);
    painter.drawText(inner, Qt::AlignTop | Qt::AlignLeft,
                     painter.fontMetrics().elidedText(scale.title, Qt::ElideMiddle, qRound(inner.width())));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignLeft, scale.format(scale.low));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, scale.format(scale.high));
}

} // namespace

void paintScene(QPainter& painter, const View& view, std::span<const Layer* const> layers)
{
    painter.save();
    painter.setClipRect(view.rect(), Qt::IntersectClip);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    for (const Layer* layer : layers) {
        painter.save();
        layer->paint(painter, view);
        painter.restore();
    }
    paintScaleBar(painter, view);
    QPointF corner = view.rect().bottomRight() - QPointF(sceneMargin, sceneMargin);
    for (const Layer* layer : layers) {
        if (const auto scale = layer->legend()) {
            paintLegend(painter, *scale, corner);
            corner.ry() -= 54;
        }
    }
    painter.restore();
}

void paintPlate(QPainter& painter, const QRectF& rect)
{
    painter.setPen(QColor(0, 0, 0, 30));
    painter.setBrush(QColor(255, 255, 255, 230));
    painter.drawRoundedRect(rect, 5, 5);
}

void paintTag(QPainter& painter, QPointF at, const QString& text, const QColor& colour)
{
    QRectF plate(QPointF(), painter.fontMetrics().size(0, text) + QSize(10, 4));
    plate.moveCenter(at);
    painter.save();
    paintPlate(painter, plate);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace waypost::ui
