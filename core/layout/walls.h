#pragma once

#include "core/layout/ink.h"

namespace waypost {

/// The cells of ink that are walls, and not door swings, hatching, furniture or markings on the floor.
Ground wallsIn(const Ink& ink);

/// The cells that are neither walls nor, where the walls enclose a building, outside it.
Ground spaceWithin(const Ground& walls);

} // namespace waypost
