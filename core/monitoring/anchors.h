#pragma once

#include "core/site/project.h"

namespace waypost {

/// Where a point, or the start of a walk, lay when a model was made. A survey moves with its plan and its
/// floor, and a model does not.
struct Anchor {
    Uid id = Uid::None;
    std::string floor;
    Metres at;
    double z = 0;
};

/// A few on each of these floors.
std::vector<Anchor> anchorsOf(const Project& project, std::span<const Floor> floors);

/// The name of a floor on which most of the anchors that are left have moved, if there is one.
std::optional<std::string> movedFloor(std::span<const Anchor> anchors, const Project& project);

} // namespace waypost
