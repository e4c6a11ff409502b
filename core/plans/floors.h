#pragma once

#include "core/site/project.h"

namespace waypost {

/// A storey above the highest floor. With no name it takes the next free number.
Uid addFloor(Project& project, std::string name = {});

/// Throws if the name is empty or another floor's.
void renameFloor(Project& project, Uid floor, std::string_view name);

/// Its points and walks rise or sink with it. Throws if no building could have that height.
void setFloorHeight(Project& project, Uid floor, double z);

} // namespace waypost
