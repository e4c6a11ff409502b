#include "ui/survey/tools/select_tool.h"

#include "core/site/survey_edits.h"

#include <QPainter>

namespace waypost::ui {
namespace {

// An edit may wait behind others, and find that its point or mark has gone.

void erasePicked(Project& project, const Pick& pick)
{
    if (!pick.spotIn(project)) {
        return;
    }
    if (pick.point != Uid::None) {
        erasePoint(project, pick.point);
    } else if (project.walks.at(pick.walk).marks.size() <= 2) {
        eraseWalk(project, pick.walk);
    } else {
        project.walks.modify(pick.walk,
                             [&](Walk& walk) { walk.marks.erase(walk.marks.begin() + pick.mark); });
    }
}

void movePicked(Project& project, const Pick& pick, Metres to)
{
    if (!pick.spotIn(project)) {
        return;
    }
    if (pick.point != Uid::None) {
        project.points.modify(pick.point, [to](Point& point) { point.at = to; });
    } else {
        project.walks.modify(pick.walk, [&](Walk& walk) { walk.marks[pick.mark].at = to; });
    }
}

} // namespace

SelectTool::SelectTool(Session& session) : m_session(session)
{
    connect(&session.workspace(), &Workspace::changed, this, [this] {
        if (!m_selection.spotIn(m_session.project())) {
            reset();
        }
    });
}

void SelectTool::deleteSelection()
{
    const Pick pick = m_selection;
    if (!pick.spotIn(m_session.project())) {
        return;
    }
    reset();
    m_session.workspace().editThroughout(pick.point != Uid::None ? tr("Delete point") : tr("Delete mark"),
                                         [pick](Project& project) { erasePicked(project, pick); });
}

QString SelectTool::hint() const
{
    return m_selection == Pick() ? tr("Click a point to see what it heard. Drag it to move it.") : QString();
}

void SelectTool::click(const Pointer& pointer)
{
    select(pickAt(m_session.project(), pointer));
}

bool SelectTool::grab(const Pointer& start)
{
    const Pick pick = pickAt(m_session.project(), start);
    const auto spot = pick.spotIn(m_session.project());
    if (spot) {
        select(pick);
        m_grip = *spot - start.at;
        m_draggedTo = spot;
    }
    return spot.has_value();
}

void SelectTool::drag(const Pointer& pointer)
{
    if (m_draggedTo) {
        m_draggedTo = pointer.at + m_grip;
        Q_EMIT changed();
    }
}

void SelectTool::drop(const Pointer& pointer)
{
    if (!std::exchange(m_draggedTo, std::nullopt)) {
        return;
    }
    m_session.workspace().edit(
        m_selection.point != Uid::None ? tr("Move point") : tr("Move mark"),
        [pick = m_selection, to = pointer.at + m_grip](Project& project) { movePicked(project, pick, to); });
}

bool SelectTool::key(int key)
{
    const bool deletes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (deletes) {
        deleteSelection();
    }
    return deletes;
}

void SelectTool::reset()
{
    m_draggedTo.reset();
    select({});
}

void SelectTool::paint(QPainter& painter, const View& view) const
{
    const auto spot = m_selection.spotIn(m_session.project());
    if (!spot) {
        return;
    }
    const QPointF at = view.toScreen(m_draggedTo.value_or(*spot));
    painter.setPen(QPen(ink::text, 1, Qt::DashLine));
    painter.drawLine(view.toScreen(*spot), at);
    painter.setPen(QPen(ink::text, 2));
    painter.drawEllipse(at, 9, 9);
}

void SelectTool::select(const Pick& pick)
{
    if (std::exchange(m_selection, pick) != pick) {
        Q_EMIT selectionChanged();
        Q_EMIT changed();
    }
}

} // namespace waypost::ui
