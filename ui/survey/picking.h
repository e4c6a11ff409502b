#pragma once

#include "core/site/project.h"
#include "ui/canvas/tool.h"

namespace waypost::ui {

/// A point, or one mark of a walk.
struct Pick {
    Uid point = Uid::None;
    Uid walk = Uid::None;
    size_t mark = 0;

    bool operator==(const Pick&) const = default;

    /// Nothing if the project no longer has it.
    std::optional<Metres> spotIn(const Project& project) const;
};

/// The nearest within the pointer's reach, on the floor and at the height shown.
Pick pickAt(const Project& project, const Pointer& pointer);

} // namespace waypost::ui
