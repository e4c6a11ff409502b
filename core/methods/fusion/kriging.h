#pragma once

#include "core/methods/fusion/area.h"

// Two members that solve a small kernel regression among the references most like the scan, in the areas
// that were picked for it. Unlike votes by distance, its weights allow for the references' likeness to each
// other: ten repeats count as one.

namespace waypost::fusion {

/// A belief from the nearest scans by Sørensen distance, each of which casts a blob. Empty if no reference
/// shares a transmitter with the scan.
CellShares neighboursBelief(const Grid& grid, std::span<const PickedArea> areas, Fingerprint scan);

/// A position, regressed on the levels of the `count` nearest places, of which those on `floor` answer.
/// Where levels change smoothly, as light's do, it is far finer than a cell. Nothing if too few are on it.
std::optional<Position> regressedPosition(std::span<const PickedArea> areas, Fingerprint scan, uint32_t floor,
                                          size_t count, double ridge);

} // namespace waypost::fusion
