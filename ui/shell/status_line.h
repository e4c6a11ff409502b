#pragma once

#include "ui/mode/session.h"

#include <QStatusBar>

namespace waypost::ui {

/// The scanners' state, the pointer's position, and whether all is on disk.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Session& session);
};

} // namespace waypost::ui
