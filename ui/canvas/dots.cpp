#include "ui/canvas/dots.h"

#include <QPaintEngine>
#include <QPainter>

namespace waypost::ui {
namespace {

void paintDot(QPainter& painter, QPointF at, const DotStyle& style)
{
    painter.setPen(QPen(style.outline, std::min(1.4, style.radius / 3)));
    painter.setBrush(style.fill);
    painter.drawEllipse(at, style.radius, style.radius);
}

/// The spots in view, at most one to each square of the screen `pitch` across.
std::vector<QPointF> thinnedOnScreen(const View& view, std::span<const Metres> spots, double pitch)
{
    const QRectF area = view.rect().adjusted(-2 * pitch, -2 * pitch, 2 * pitch, 2 * pitch);
    const size_t columns = static_cast<size_t>(area.width() / pitch) + 1;
    std::vector<bool> taken(columns * (static_cast<size_t>(area.height() / pitch) + 1));
    std::vector<QPointF> shown;
    for (const Metres spot : spots) {
        const QPointF at = view.toScreen(spot);
        if (area.contains(at)) {
            const QPointF square = (at - area.topLeft()) / pitch;
            auto isTaken = taken[static_cast<size_t>(square.y()) * columns + static_cast<size_t>(square.x())];
            if (!isTaken) {
                isTaken = true;
                shown.push_back(at);
            }
        }
    }
    return shown;
}

} // namespace

void paintDots(QPainter& painter, const View& view, std::span<const Metres> spots, const DotStyle& style)
{
    constexpr size_t fewEnoughToDraw = 300;
    const std::vector<QPointF> shown = thinnedOnScreen(view, spots, std::max(2.0, 1.2 * style.radius));
    if (shown.size() <= fewEnoughToDraw || painter.paintEngine()->type() != QPaintEngine::Raster) {
        for (const QPointF at : shown) {
            paintDot(painter, at, style);
        }
        return;
    }
    // Stamping one image is many times quicker than drawing each circle.
    const double ratio = std::sqrt(std::abs(painter.deviceTransform().determinant()));
    const double half = std::ceil(style.radius + 1);
    QImage stamp((QSizeF(2 * half, 2 * half) * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    {
        QPainter stampPainter(&stamp);
        stampPainter.setRenderHint(QPainter::Antialiasing);
        paintDot(stampPainter, {half, half}, style);
    }
    for (const QPointF at : shown) {
        painter.drawImage((at - QPointF(half, half)).toPoint(), stamp);
    }
}

} // namespace waypost::ui
