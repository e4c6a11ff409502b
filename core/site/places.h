#pragma once

#include "core/site/geometry.h"

#include <span>
#include <vector>

namespace waypost {

/// The distinct positions among some scans, in order of first appearance.
struct Places {
    std::vector<Position> positions;
    std::vector<uint32_t> scanCounts; ///< one a place
    std::vector<uint32_t> ofScan;     ///< one a scan: its place

    size_t size() const { return positions.size(); }
};

Places groupByPlace(std::span<const Position> positions);

} // namespace waypost
