#include "ui/canvas/layers/heatmap_layer.h"

#include <QPaintEngine>
#include <QPainter>

namespace waypost::ui {

void HeatmapLayer::setHeatmap(Heatmap heatmap, const ColourScale& scale)
{
    constexpr double opacity = 0.56 * 255;
    m_heatmap = std::move(heatmap);
    m_scale = scale;
    m_image = QImage(m_heatmap.columns, m_heatmap.rows, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < m_heatmap.rows; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(m_image.scanLine(m_heatmap.rows - 1 - row)); // y is up
        for (int column = 0; column < m_heatmap.columns; ++column) {
            const size_t index = m_heatmap.indexOf(column, row);
            const int alpha = qRound(opacity * m_heatmap.support[index]);
            const QRgb colour = alpha > 0 ? scale.colourOf(m_heatmap.values[index]) : 0;
            pixels[column] = qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha));
        }
    }
    Q_EMIT changed();
}

void HeatmapLayer::paint(QPainter& painter, const View& view) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (painter.paintEngine()->hasFeature(QPaintEngine::BlendModes)) {  // SVG and PDF have none
        painter.setCompositionMode(QPainter::CompositionMode_Multiply); // the plan's lines stay dark
    }
    painter.drawImage(view.toScreen(m_heatmap.bounds()), m_image);
}

std::optional<ColourScale> HeatmapLayer::legend() const
{
    return m_heatmap.empty() ? std::nullopt : std::optional(m_scale);
}

QString HeatmapLayer::describe(const View& view, QPointF at) const
{
    const double value = m_heatmap.valueAt(view.toMetres(at));
    return std::isnan(value) ? QString() : tr("%1: %2").arg(m_scale.title, m_scale.format(value));
}

} // namespace waypost::ui
