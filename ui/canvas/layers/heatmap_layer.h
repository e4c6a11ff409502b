#pragma once

#include "core/evaluation/heatmap.h"
#include "ui/canvas/layer.h"

#include <QImage>

namespace waypost::ui {

/// One floor's heatmap: see-through, and fading out where nothing was measured.
/// Its owner gives it another when the canvas's floor changes.
class HeatmapLayer : public Layer {
    Q_OBJECT

public:
    using Layer::Layer;

    void setHeatmap(Heatmap heatmap, const ColourScale& scale);
    void clear() { setHeatmap({}, {}); }
    const Heatmap& heatmap() const { return m_heatmap; }

    void paint(QPainter& painter, const View& view) const override;
    std::optional<ColourScale> legend() const override;
    QString describe(const View& view, QPointF at) const override;

private:
    Heatmap m_heatmap;
    ColourScale m_scale;
    QImage m_image;
};

} // namespace waypost::ui
