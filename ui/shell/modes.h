#pragma once

#include "ui/mode/mode.h"

namespace waypost::ui {

/// In the order of the window's mode bar.
std::vector<std::unique_ptr<Mode>> makeModes(Session& session);

} // namespace waypost::ui
