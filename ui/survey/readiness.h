#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// What the user must do before anything can be recorded. Empty if nothing stands in the way.
QString obstacleToRecording(Session& session);

/// Warns of the obstacle, if there is one.
bool checkReadyToRecord(Session& session);

/// The z of a new point: the height that is shown, or else the device's above the floor.
double heightToRecordAt(Session& session);

} // namespace waypost::ui
