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
    const Project& project = m_session.project();
    const double z = heightToRecordAt(m_session);
    View atHeight = pointer.view; // points may lie above each other
    atHeight.height = z;
    const Uid same = pickAt(project, {atHeight, pointer.screen, pointer.at, pointer.modifiers}).point;
    if (recorder.state() == Recorder::State::AtPoint && pointer.isOn(recorder.target().at)) {
        return; // a double click
    }
    if (same != Uid::None) {
        recorder.recordPoint(same);
    } else {
        const Point* point = project.points.find(pickAt(project, pointer).point);
        recorder.recordAt({.floor = pointer.view.floor.id, .at = point ? point->at : pointer.at, .z = z});
    }
}

} // namespace waypost::ui
