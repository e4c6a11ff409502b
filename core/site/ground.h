#pragma once

#include "core/site/geometry.h"

#include <vector>

namespace waypost {

/// Where on one floor people can walk: a bit for each square cell. All beyond its edge is closed.
class Ground {
public:
    struct Cell {
        int column = 0;
        int row = 0; ///< upwards

        bool operator==(const Cell&) const = default;
    };

    static constexpr int64_t mostCells = int64_t{1} << 26;

    /// Says that nothing is known of the floor's walls.
    Ground() = default;
    /// All closed. `origin` is the outer corner of cell (0, 0).
    Ground(Metres origin, double cellSize, int columns, int rows);

    bool isKnown() const { return !m_bits.empty(); }
    double cellSize() const { return m_cellSize; }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    Bounds bounds() const
    {
        return {m_origin, m_origin + Metres{1.0 * m_columns, 1.0 * m_rows} * m_cellSize};
    }

    /// A spot beyond the edge gives a cell just beyond it.
    Cell cellAt(Metres at) const
    {
        const auto index = [this](double offset, int count) {
            return offset >= 0 ? static_cast<int>(std::min(offset / m_cellSize, 1.0 * count)) : -1;
        };
        return {index(at.x - m_origin.x, m_columns), index(at.y - m_origin.y, m_rows)};
    }
    Metres centreOf(Cell cell) const
    {
        return m_origin + Metres{cell.column + 0.5, cell.row + 0.5} * m_cellSize;
    }

    bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < m_columns && cell.row >= 0 && cell.row < m_rows;
    }
    /// Row by row.
    size_t indexOf(Cell cell) const { return static_cast<size_t>(cell.row) * m_columns + cell.column; }

    bool isOpen(Cell cell) const
    {
        return contains(cell) && (m_bits[indexOf(cell) / 64] >> (indexOf(cell) % 64) & 1) != 0;
    }
    bool isOpen(Metres at) const { return isOpen(cellAt(at)); }
    /// Whether every cell that the straight line passes through is open.
    bool isClear(Metres from, Metres to) const;

    /// The cell is within the edge.
    void setOpen(Cell cell, bool open)
    {
        const uint64_t bit = uint64_t{1} << (indexOf(cell) % 64);
        uint64_t& word = m_bits[indexOf(cell) / 64];
        word = open ? word | bit : word & ~bit;
    }

    bool operator==(const Ground&) const = default;
    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self)
    {
        return std::tie(self.m_origin, self.m_cellSize, self.m_columns, self.m_rows, self.m_bits);
    }

private:
    Metres m_origin;
    double m_cellSize = 1;
    int32_t m_columns = 0;
    int32_t m_rows = 0;
    std::vector<uint64_t> m_bits;
};

} // namespace waypost
