#pragma once

#include "ui/mode/mode.h"

namespace waypost::ui {

/// What the window knows of a mode before it has made it.
struct ModeKind {
    QString name;
    QString title;
    QString iconName;
    std::unique_ptr<Mode> (*make)(Session& session);
};

/// In the order of the window's mode bar.
const std::vector<ModeKind>& allModes();

} // namespace waypost::ui
