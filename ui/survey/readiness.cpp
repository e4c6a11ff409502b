#include "ui/survey/readiness.h"

namespace waypost::ui {

QString obstacleToRecording(Session& session)
{
    if (session.floor().id == Uid::None) {
        return Session::tr("There is no floor yet. Add one in Plan.");
    }
    if (!session.scanners().canScan()) {
        return Session::tr("No scanner is working. Add one, or see why, in the panel on the right.");
    }
    return {};
}

bool checkReadyToRecord(Session& session)
{
    const QString obstacle = obstacleToRecording(session);
    if (!obstacle.isEmpty()) {
        session.warn(obstacle);
    }
    return obstacle.isEmpty();
}

double heightToRecordAt(Session& session)
{
    const View& view = session.canvas().view();
    return view.height.value_or(view.floor.z + session.recorder().options().deviceHeight);
}

} // namespace waypost::ui
