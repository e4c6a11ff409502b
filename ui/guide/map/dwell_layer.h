#pragma once

#include "core/guide/visits.h"
#include "ui/canvas/layer.h"

namespace waypost::ui {

/// Zones, coloured by the time that was spent in them, on one scale for all floors.
class DwellLayer : public Layer {
    Q_OBJECT

public:
    using Layer::Layer;

    struct Patch {
        Zone zone;
        ZoneDwell dwell;
    };

    /// Longest dwell first.
    void setPatches(const std::vector<Patch>& patches, bool simulated);

    void paint(QPainter& painter, const View& view) const override;
    std::optional<ColourScale> legend() const override;
    QString describe(const View& view, QPointF at) const override;

private:
    std::vector<Patch> m_patches;
    ColourScale m_scale;
};

} // namespace waypost::ui
