#pragma once

#include "core/routing/clearance.h"
#include "core/routing/regions.h"

namespace waypost {

/// The open cells at the outer corners of walls, which are where shortest paths turn. Joining each to those
/// that it reaches directly gives a subgoal graph (Uras, Koenig and Hernández, 2013): it is about as sparse
/// as the walls are, and connects all that the cells connect.
class Corners {
public:
    /// The clearance must outlast it.
    Corners(const Clearance& clearance, const Regions& regions);

    /// Row by row.
    const std::vector<Ground::Cell>& all() const { return m_cells; }

    /// The corners that every shortest eight-way path from this open cell gets to without meeting a wall or
    /// another corner. The straight line to each is clear.
    std::vector<uint32_t> reachedFrom(Ground::Cell cell) const;

private:
    struct Slide {
        int moves = 0; ///< made before something stopped it
        bool metCorner = false;
    };

    bool isCorner(Ground::Cell cell) const { return m_isCorner.isOpen(cell); }
    Slide slideStraight(Ground::Cell from, Ground::Cell move, int limit) const;
    Slide slideDiagonally(Ground::Cell from, Ground::Cell move) const;
    uint32_t numberOf(Ground::Cell corner) const;

    const Clearance* m_clearance;
    Ground m_isCorner;
    std::vector<Ground::Cell> m_cells;
};

} // namespace waypost
