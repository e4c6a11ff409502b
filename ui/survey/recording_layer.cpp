#include "ui/survey/recording_layer.h"

#include "core/site/survey_edits.h"

#include <QPainter>

namespace waypost::ui {
namespace {

void paintCountingRing(QPainter& painter, QPointF at, int taken, int wanted)
{
    constexpr double radius = 17;
    const QRectF ring(at - QPointF(radius, radius), at + QPointF(radius, radius));
    painter.setPen(QPen(QColor(0xc5d6f3), 4));
    painter.setBrush(Qt::white);
    painter.drawEllipse(ring);
    painter.setPen(QPen(ink::accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, 90 * 16, -360 * 16 * taken / wanted);
    painter.setPen(ink::text);
    painter.drawText(ring, Qt::AlignCenter,
                     wanted < 10 ? QString("%1/%2").arg(taken).arg(wanted) : QString::number(taken));
}

} // namespace

RecordingLayer::RecordingLayer(Session& session) : m_session(session)
{
    connect(&session.recorder(), &Recorder::changed, this, &RecordingLayer::forgetNext);
    connect(&session.workspace(), &Workspace::changed, this, &RecordingLayer::forgetNext);
    connect(&session.canvas(), &Canvas::floorChanged, this, &RecordingLayer::forgetNext);
}

std::optional<Point> RecordingLayer::nextPlanned() const
{
    if (std::exchange(m_knowsNext, true)) {
        return m_next;
    }
    const View& view = m_session.canvas().view();
    const Point& last = m_session.recorder().target();
    const auto recorded = tallyByPoint(m_session.project());
    const auto walkTo = [&](const Point& point) {
        return last.floor == view.floor.id ? (point.at - last.at).length() : 0;
    };
    m_next.reset();
    for (const Point& point : m_session.project().points) {
        const bool isPlanned =
            point.floor == view.floor.id && view.showsHeight(point.z) && !recorded.contains(point.id);
        if (isPlanned && (!m_next || walkTo(point) < walkTo(*m_next) - 1e-6)) { // ties keep the grid's order
            m_next = point;
        }
    }
    return m_next;
}

void RecordingLayer::paint(QPainter& painter, const View& view) const
{
    const Recorder& recorder = m_session.recorder();
    const QPointF target = view.toScreen(recorder.target().at);
    if (recorder.state() == Recorder::State::Idle) {
        if (const auto next = nextPlanned()) {
            painter.setPen(QPen(ink::accent, 2));
            painter.drawEllipse(view.toScreen(next->at), 9, 9);
            paintTag(painter, view.toScreen(next->at) - QPointF(0, 22), tr("Next: Space"), ink::accent);
        }
    } else if (recorder.target().floor != view.floor.id) {
        return;
    } else if (recorder.state() == Recorder::State::AtPoint) {
        paintCountingRing(painter, target, recorder.scansTaken(), recorder.options().scansPerPoint);
    } else {
        paintTag(painter, target - QPointF(0, 18), tr("Scans: %1").arg(recorder.scansTaken()), ink::accent);
    }
}

void RecordingLayer::forgetNext()
{
    m_knowsNext = false;
    Q_EMIT changed();
}

} // namespace waypost::ui
