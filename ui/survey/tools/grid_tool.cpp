#include "ui/survey/tools/grid_tool.h"

#include "core/site/survey_edits.h"
#include "ui/survey/readiness.h"

#include <QPainter>

namespace waypost::ui {

QString GridTool::hint() const
{
    return tr("Drag over an area to plan points in it. Hold Shift to clear them.");
}

bool GridTool::grab(const Pointer& start)
{
    m_start = start.at;
    return start.view.floor.id != Uid::None;
}

void GridTool::drag(const Pointer& pointer)
{
    m_area = {m_start, m_start};
    m_area.include(pointer.at);
    Q_EMIT changed();
}

void GridTool::drop(const Pointer& pointer)
{
    drag(pointer);
    const Floor floor = pointer.view.floor;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        m_session.workspace().editThroughout(
            tr("Clear planned points"), [floor, area = m_area](Project& project) {
                const auto recorded = tallyByPoint(project);
                project.points.eraseIf([&](const Point& point) {
                    return point.floor == floor.id && area.contains(point.at) && !recorded.contains(point.id);
                });
            });
    } else {
        const double z = heightToRecordAt(m_session);
        m_session.workspace().edit(
            tr("Plan points"), [&](Project& project) { planGrid(project, floor.id, m_area, m_spacing, z); });
    }
    reset();
}

void GridTool::reset()
{
    m_area = {};
    Q_EMIT changed();
}

void GridTool::paint(QPainter& painter, const View& view) const
{
    if (!m_area.empty()) {
        QColor fill = ink::accent;
        fill.setAlpha(30);
        painter.setPen(QPen(ink::accent, 1, Qt::DashLine));
        painter.setBrush(fill);
        painter.drawRect(view.toScreen(m_area));
    }
}

} // namespace waypost::ui
