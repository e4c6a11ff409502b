#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// Writes the project's scans, in the background, as a plain table that the user names.
void askToExportScans(Session& session);

} // namespace waypost::ui
