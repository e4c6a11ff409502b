#include "ui/survey/recording_layer.h"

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
    connect(&session.recorder(), &Recorder::changed, this, &Layer::changed);
}

std::optional<Point> RecordingLayer::nextPlanned() const
{
    const SurveySpots& spots = m_session.pointsLayer().spots();
    const Point& last = m_session.recorder().target();
    const auto walkTo = [&](size_t index) {
        return last.floor == spots.floor ? (spots.planned[index] - last.at).length() : 0;
    };
    if (spots.planned.empty() || spots.floor != m_session.floor().id) {
        return std::nullopt;
    }
    size_t next = 0;
    for (size_t index = 1; index < spots.planned.size(); ++index) {
        next = walkTo(index) < walkTo(next) - 1e-6 ? index : next; // ties keep the grid's order
    }
    const Point* point = m_session.project().points.find(spots.plannedIds[next]);
    return point ? std::optional(*point) : std::nullopt;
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

} // namespace waypost::ui
