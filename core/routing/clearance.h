#pragma once

#include "core/site/ground.h"

namespace waypost {

/// How far each cell of a ground is from the nearest closed one, to within 8% and up to 50 cells.
/// The ground must outlast it.
class Clearance {
public:
    explicit Clearance(const Ground& ground);

    const Ground& ground() const { return *m_ground; }

    /// The cell is at most one beyond the edge, here and below.
    bool isOpen(Ground::Cell cell) const { return unitsAt(cell) > 0; }
    /// Every cell that is fewer than this many columns and rows away is open.
    int openAround(Ground::Cell cell) const { return (unitsAt(cell) + diagonalUnits - 1) / diagonalUnits; }
    /// From centre to centre.
    double cellsToWall(Ground::Cell cell) const { return unitsAt(cell) * (1.0 / straightUnits); }

    /// Metres from any spot to the nearest wall's face.
    double room(Metres at) const;
    /// As Ground::isClear, but quick in the open, and a line may not even touch a closed cell's corner.
    /// On a ground that is not known, every line is clear.
    bool isClear(Metres from, Metres to) const;

private:
    static constexpr int straightUnits = 5; // Borgefors's chamfer distance: 7 / 5 is about √2
    static constexpr int diagonalUnits = 7;

    size_t indexOf(Ground::Cell cell) const { return (cell.row + 1) * m_stride + cell.column + 1; }
    int unitsAt(Ground::Cell cell) const { return m_units[indexOf(cell)]; }
    Metres inCells(Metres at) const { return (at - m_origin) * (1 / m_ground->cellSize()); }
    void sweep(int step);

    const Ground* m_ground;
    Metres m_origin;
    std::ptrdiff_t m_stride;
    std::vector<uint8_t> m_units; // with a closed border
};

} // namespace waypost
