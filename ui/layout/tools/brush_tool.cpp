#include "ui/layout/tools/brush_tool.h"

#include "core/layout/layout.h"
#include "core/routing/polyline.h"
#include "ui/layout/shapes.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPainter>

namespace waypost::ui {

BrushTool::BrushTool(Session& session, LayoutSelection& selection)
    : LayoutTool(session, selection),
      m_effect(addChoice("brushEffect", tr("The brush"), {tr("Opens"), tr("Blocks")})),
      m_width(addWidth(tr("Width"), usualOpeningWidth))
{
}

bool BrushTool::blocks() const
{
    return m_effect->currentIndex() == 1;
}

Stroke BrushTool::strokeAlong(std::vector<Metres> points) const
{
    return {.floor = session().floor().id,
            .blocks = blocks(),
            .width = m_width->value(),
            .points = std::move(points)};
}

QString BrushTool::nextStep() const
{
    return blocks() ? tr("Drag over what people cannot cross. The right button pans.")
                    : tr("Drag over a door or a passage to open it. The right button pans.");
}

void BrushTool::hover(const Pointer& pointer)
{
    m_pointer = pointer.at;
    Q_EMIT changed();
}

void BrushTool::click(const Pointer& pointer)
{
    if (grab(pointer)) {
        drop(pointer);
    }
}

bool BrushTool::grab(const Pointer& start)
{
    m_trail.assign(canDraw() ? 1 : 0, start.at);
    return canDraw();
}

void BrushTool::drag(const Pointer& pointer)
{
    if (!m_trail.empty() && m_trail.back() != pointer.at) {
        m_trail.push_back(pointer.at);
    }
    hover(pointer);
}

void BrushTool::drop(const Pointer& pointer)
{
    drag(pointer);
    if (m_trail.empty()) {
        return;
    }
    Stroke stroke = strokeAlong({});
    for (const size_t key : keyPoints(m_trail, 1 / pointer.view.pixelsPerMetre)) {
        stroke.points.push_back(m_trail[key]);
    }
    m_trail.clear();
    session().workspace().edit(blocks() ? tr("Block with the brush") : tr("Open with the brush"),
                               [&](Project& project) { project.strokes.put(stroke); });
}

void BrushTool::reset()
{
    m_trail.clear();
    m_pointer.reset();
    Q_EMIT changed();
}

void BrushTool::paint(QPainter& painter, const View& view) const
{
    if (!m_trail.empty()) {
        paintStroke(painter, view, strokeAlong(m_trail), strokeColour(blocks()));
    }
    if (m_pointer) {
        const double radius = m_width->value() / 2 * view.pixelsPerMetre;
        painter.setPen(QPen(ink::accent, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(view.toScreen(*m_pointer), radius, radius);
    }
}

} // namespace waypost::ui
