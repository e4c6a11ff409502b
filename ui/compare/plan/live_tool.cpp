#include "ui/compare/plan/live_tool.h"

#include <QPainter>

namespace waypost::ui {

LiveTool::LiveTool(Session& session) : m_session(session)
{
    connect(&session.scanners(), &ScannerSet::changed, this, &Layer::changed);
}

QString LiveTool::hint() const
{
    return canMove()                        ? tr("Simulated: click where you stand")
           : m_session.scanners().canScan() ? QString()
                                            : tr("Start a scanner in Survey to see live fixes");
}

QCursor LiveTool::cursor() const
{
    return canMove() ? Qt::CrossCursor : Qt::ArrowCursor;
}

void LiveTool::click(const Pointer& pointer)
{
    // While recording, the stance is the recorder's: moving it would put wrong scans on its point.
    if (!canMove() || m_session.recorder().state() != Recorder::State::Idle) {
        return;
    }
    const Floor& floor = pointer.view.floor;
    double z = floor.z;
    double nearest = INFINITY;
    for (const Point& point : m_session.project().points) {
        if (const double gap = (point.at - pointer.at).length(); point.floor == floor.id && gap < nearest) {
            nearest = gap;
            z = point.z;
        }
    }
    m_session.scanners().standAt({pointer.at, pointer.view.height.value_or(z), floor.name});
    Q_EMIT changed();
}

void LiveTool::paint(QPainter& painter, const View& view) const
{
    const auto& stance = m_session.scanners().stance();
    if (!canMove() || !stance || stance->floor != view.floor.name) {
        return;
    }
    const QPointF at = view.toScreen(stance->at);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(ink::text, 1.6)}) {
        painter.setPen(pen);
        painter.drawLines(
            {QLineF(at - QPointF(8, 0), at + QPointF(8, 0)), QLineF(at - QPointF(0, 8), at + QPointF(0, 8))});
    }
}

bool LiveTool::canMove() const
{
    return std::ranges::any_of(m_session.scanners().scanners(), &Scanner::isSimulated);
}

} // namespace waypost::ui
