#include "ui/guide/map/dwell_layer.h"

#include "core/site/polygon.h"
#include "ui/guide/guide_words.h"
#include "ui/guide/map/symbols.h"
#include "ui/layout/shapes.h"

#include <QPaintEngine>
#include <QPainter>

namespace waypost::ui {

void DwellLayer::setPatches(const std::vector<Patch>& patches, bool simulated)
{
    std::vector<Bounds> boxes;
    std::ranges::transform(patches, std::back_inserter(boxes),
                           [](const Patch& patch) { return boundsOf(patch.zone.outline); });
    // A zone around others, such as a whole safe floor, would hide them and use up the scale.
    const auto surroundsAnother = [&](size_t outer) {
        for (size_t inner = 0; inner < patches.size(); ++inner) {
            if (boxes[outer].contains(boxes[inner].low) && boxes[outer].contains(boxes[inner].high) &&
                boxes[outer] != boxes[inner] && patches[outer].zone.floor == patches[inner].zone.floor &&
                signedDistance(patches[outer].zone.outline, boxes[inner].centre()) < 0) {
                return true;
            }
        }
        return false;
    };
    m_patches.clear();
    for (size_t index = 0; index < patches.size(); ++index) {
        if (!surroundsAnother(index)) {
            m_patches.push_back(patches[index]);
        }
    }
    const double longest = m_patches.empty() ? 0 : m_patches.front().dwell.seconds;
    const bool inMinutes = longest > 300;
    m_scale = {.ramp = ColourScale::Ramp::Heat,
               .high = std::max(longest, 1.0),
               .title = simulated ? tr("Dwell time, simulated") : tr("Dwell time"),
               .unit = inMinutes ? tr("min") : tr("s"),
               .unitsPerValue = inMinutes ? 1.0 / 60 : 1};
    Q_EMIT changed();
}

void DwellLayer::paint(QPainter& painter, const View& view) const
{
    if (painter.paintEngine()->hasFeature(QPaintEngine::BlendModes)) {
        painter.setCompositionMode(QPainter::CompositionMode_Multiply); // names stay dark
    }
    for (const auto& [zone, dwell] : m_patches) {
        if (zone.floor == view.floor.id) {
            const QColor colour = m_scale.colourOf(dwell.seconds);
            painter.setPen(QPen(colour.darker(130), 1));
            painter.setBrush(withAlpha(colour, 150));
            painter.drawPolygon(onScreen(view, zone.outline));
        }
    }
}

std::optional<ColourScale> DwellLayer::legend() const
{
    return m_patches.empty() ? std::nullopt : std::optional(m_scale);
}

QString DwellLayer::describe(const View& view, QPointF at) const
{
    for (const auto& [zone, dwell] : m_patches) {
        if (zone.floor == view.floor.id && signedDistance(zone.outline, view.toMetres(at)) <= 0) {
            return tr("Visits: %1. Dwell time: %2")
                .arg(dwell.visits)
                .arg(GuideWords::duration(dwell.seconds));
        }
    }
    return {};
}

} // namespace waypost::ui
