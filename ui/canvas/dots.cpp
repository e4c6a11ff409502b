#include "ui/canvas/dots.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

#include <array>
#include <cstring>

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
    const double perPixel = 1 / pitch;
    const int columns = qCeil(area.width() * perPixel);
    const int rows = qCeil(area.height() * perPixel);
    std::vector<bool> taken(static_cast<size_t>(columns) * rows);
    std::vector<QPointF> shown;
    for (const Metres spot : spots) {
        const QPointF at = view.toScreen(spot);
        const double column = (at.x() - area.left()) * perPixel;
        const double row = (at.y() - area.top()) * perPixel;
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            auto isTaken = taken[static_cast<int>(row) * columns + static_cast<int>(column)];
            if (!isTaken) {
                isTaken = true;
                shown.push_back(at);
            }
        }
    }
    return shown;
}

/// One dot as pixels, to lay on a sheet many times over. A call to QPainter for each would cost several
/// times what the blending does.
class Stamp {
public:
    Stamp(const DotStyle& style, double ratio) : m_side(qCeil(2 * (style.radius + 0.7) * ratio))
    {
        QImage image(runsPerRow() * pixelsPerRun, m_side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(m_side / 2.0, m_side / 2.0);
        painter.scale(ratio, ratio);
        paintDot(painter, {}, style);
        m_runs.resize(image.sizeInBytes() / sizeof(Bytes));
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        for (size_t byte = 0; byte < m_runs.size() * sizeof(Bytes); ++byte) {
            Run& run = m_runs[byte / sizeof(Bytes)];
            run.colour[byte % sizeof(Bytes)] = image.constBits()[byte];
            run.kept[byte % sizeof(Bytes)] = 256 - qAlpha(pixels[byte / sizeof(QRgb)]);
        }
    }

    /// No part of it is farther than this from its centre, in pixels.
    int reach() const { return runsPerRow() * pixelsPerRun; }

    /// It must lie wholly on the sheet.
    void press(QImage& sheet, QPointF centre) const
    {
        const QPoint corner = (centre - QPointF(m_side, m_side) / 2).toPoint();
        const qsizetype stride = sheet.bytesPerLine();
        uchar* line = sheet.scanLine(corner.y()) + corner.x() * sizeof(QRgb);
        const size_t across = runsPerRow();
        for (auto run = m_runs.begin(), end = m_runs.end(); run != end; line += stride) {
            for (size_t column = 0; column < across; ++column) {
                (run++)->layOver(line + column * sizeof(Bytes));
            }
        }
    }

private:
    static constexpr int pixelsPerRun = 4;
    using Bytes = std::array<uchar, pixelsPerRun * sizeof(QRgb)>;

    /// As many pixels as one vector register holds.
    struct Run {
        Bytes colour;
        std::array<uint16_t, sizeof(Bytes)> kept; ///< 256ths of what lies beneath

        void layOver(uchar* pixels) const
        {
            Bytes bytes;
            std::memcpy(bytes.data(), pixels, bytes.size());
            for (size_t i = 0; i < bytes.size(); ++i) {
                bytes[i] = colour[i] + (static_cast<uint16_t>(bytes[i] * kept[i]) >> 8);
            }
            std::memcpy(pixels, bytes.data(), bytes.size());
        }
    };

    int runsPerRow() const { return (m_side + pixelsPerRun - 1) / pixelsPerRun; }

    int m_side;
    std::vector<Run> m_runs; ///< row by row
};

void stampDots(QPainter& painter, std::span<const QPointF> spots, const DotStyle& style)
{
    const double ratio = std::sqrt(std::abs(painter.deviceTransform().determinant()));
    const Stamp stamp(style, ratio);
    const auto [left, right] = std::ranges::minmax(spots, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(spots, {}, &QPointF::y);
    const QRect area = QRectF(QPointF(left.x(), top.y()) * ratio, QPointF(right.x(), bottom.y()) * ratio)
                           .toAlignedRect()
                           .marginsAdded(QMargins() + stamp.reach());
    QImage sheet(area.size(), QImage::Format_ARGB32_Premultiplied);
    sheet.setDevicePixelRatio(ratio);
    sheet.fill(Qt::transparent);
    for (const QPointF at : spots) {
        stamp.press(sheet, at * ratio - area.topLeft());
    }
    painter.drawImage(QPointF(area.topLeft()) / ratio, sheet);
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
    } else {
        stampDots(painter, shown, style);
    }
}

} // namespace waypost::ui
