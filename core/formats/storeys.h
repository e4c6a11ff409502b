#pragma once

#include "core/site/scan_table.h"

// The heights of floors, where a source gives only their names.

namespace waypost {

/// By floor. Names such as "2", "B1", "F1", "Level 3" and "Ground" tell a storey; the rest go on top, in
/// order.
std::vector<double> usualHeights(std::span<const Floor> floors);

/// Puts the floors and their scans at the heights of their namesakes among `known`. The other floors whose
/// names tell no storey go above those.
void adoptHeights(ScanTable& table, std::span<const Floor> known);

} // namespace waypost
