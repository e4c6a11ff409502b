#pragma once

#include "core/layout/ink.h"

namespace waypost {

/// The cells of ink that are walls, and not door swings, hatching, furniture or markings on the floor.
Ground wallsIn(const Ink& ink);

constexpr double halfWidestGate = 4; // metres

/// The walls lie further than `halfWidestGate` from the grid's edge.
/// Gives the cells that are neither walls nor, where the walls enclose a building, outside it.
Ground spaceWithin(const Ground& walls);

} // namespace waypost
