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
    static constexpr uint32_t wall = UINT32_MAX;

    /// What ends a slide along a row or a column.
    struct Stop {
        int at = 0;
        uint32_t corner = wall;
    };

    struct Slide {
        int moves = 0; ///< made before something stopped it
        uint32_t corner = wall;
    };

    void addStopsAround(Ground::Cell cell);
    Slide slideStraight(Ground::Cell from, Ground::Cell move, int limit) const;
    Slide slideDiagonally(Ground::Cell from, Ground::Cell move) const;

    const Clearance* m_clearance;
    std::vector<Ground::Cell> m_cells;
    std::vector<std::vector<Stop>> m_rowStops; // each in order, as are the columns'
    std::vector<std::vector<Stop>> m_columnStops;
};

} // namespace waypost
