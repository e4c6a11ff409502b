#pragma once

#include "core/site/ground.h"
#include "core/site/layout.h"

namespace waypost {

/// A closed ground over these bounds, with cells as fine as its size allows. Grounds with cells of one size
/// share one lattice.
Ground groundOver(const Bounds& bounds);

/// A wall closes every cell that its line or edge touches, however thin it is. Otherwise a stroke takes the
/// cells whose centres it covers.
void paint(Ground& ground, const Stroke& stroke);

} // namespace waypost
