#include "ui/survey/tools/walk_tool.h"

#include "ui/survey/readiness.h"

#include <QPainter>

namespace waypost::ui {

WalkTool::WalkTool(Session& session) : m_session(session)
{
    connect(&session.recorder(), &Recorder::changed, this, &Layer::changed);
    connect(&session.scanners(), &ScannerSet::changed, this, &Layer::changed);
}

void WalkTool::togglePause()
{
    if (isPaused()) {
        mark(*m_pausedAt);
    } else if (isWalking()) {
        m_pausedAt = m_session.recorder().target().at;
        m_session.recorder().stop();
    }
}

QString WalkTool::hint() const
{
    if (isPaused()) {
        return tr("Paused. P sets off from the last mark again; a click, from elsewhere.");
    }
    if (isWalking()) {
        return tr("Keep an even pace, and click at each turn. At a mark, P pauses and Esc ends the walk.");
    }
    const QString obstacle = obstacleToRecording(m_session);
    return obstacle.isEmpty() ? tr("Click where you stand, and set off.") : obstacle;
}

void WalkTool::hover(const Pointer& pointer)
{
    m_pointer = pointer.at;
    if (isWalking()) {
        // A simulated walker is wherever the pointer is.
        m_session.scanners().standAt({pointer.at, m_session.recorder().target().z, pointer.view.floor.name});
        Q_EMIT changed();
    }
}

void WalkTool::click(const Pointer& pointer)
{
    m_pointer = pointer.at;
    mark(pointer.at);
}

void WalkTool::reset()
{
    m_pausedAt.reset();
    if (isWalking()) {
        m_session.recorder().stop();
    }
    Q_EMIT changed();
}

void WalkTool::paint(QPainter& painter, const View& view) const
{
    if (isWalking()) {
        painter.setPen(QPen(ink::accent, 1.5, Qt::DashLine));
        painter.drawLine(view.toScreen(m_session.recorder().target().at), view.toScreen(m_pointer));
    }
}

void WalkTool::mark(Metres at)
{
    if (isWalking() || checkReadyToRecord(m_session)) {
        m_pausedAt.reset();
        m_session.recorder().markWalk(m_session.floor().id, at);
    }
}

} // namespace waypost::ui
