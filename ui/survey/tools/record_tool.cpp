#include "ui/survey/tools/record_tool.h"

#include "ui/survey/picking.h"
#include "ui/survey/readiness.h"

namespace waypost::ui {

RecordTool::RecordTool(Session& session) : m_session(session)
{
    connect(&session.recorder(), &Recorder::changed, this, &Layer::changed);
    connect(&session.scanners(), &ScannerSet::changed, this, &Layer::changed);
}

QString RecordTool::hint() const
{
    if (m_session.recorder().state() == Recorder::State::AtPoint) {
        return tr("Stand still. Esc cancels.");
    }
    const QString obstacle = obstacleToRecording(m_session);
    return obstacle.isEmpty() ? tr("Click where you stand.") : obstacle;
}

void RecordTool::click(const Pointer& pointer)
{
    if (!checkReadyToRecord(m_session)) {
        return;
    }
    Recorder& recorder = m_session.recorder();
    const Point* point = m_session.project().points.find(pickAt(m_session.project(), pointer).point);
    const double z = heightToRecordAt(m_session);
    if (recorder.state() == Recorder::State::AtPoint && pointer.isOn(recorder.target().at)) {
        return; // a double click
    }
    if (point && std::abs(point->z - z) <= View::heightTolerance) {
        recorder.recordPoint(point->id);
    } else {
        recorder.recordAt({.floor = pointer.view.floor.id, .at = point ? point->at : pointer.at, .z = z});
    }
}

} // namespace waypost::ui
