#include "ui/layout/strokes_layer.h"

#include "ui/layout/shapes.h"

#include <QPainter>

namespace waypost::ui {

StrokesLayer::StrokesLayer(Session& session) : m_session(session)
{
    connect(&session.workspace(), &Workspace::changed, this, &Layer::changed);
}

void StrokesLayer::paint(QPainter& painter, const View& view) const
{
    for (const Stroke& stroke : m_session.project().strokes) {
        if (stroke.floor != view.floor.id) {
            continue;
        }
        if (stroke.filled) {
            painter.setPen(QPen(strokeColour(stroke.blocks), 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(onScreen(view, stroke.points));
        } else {
            paintStroke(painter, view, stroke, strokeColour(stroke.blocks));
        }
    }
}

} // namespace waypost::ui
