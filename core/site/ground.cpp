#include "core/site/ground.h"

namespace waypost {
namespace {

size_t wordsFor(int columns, int rows)
{
    return (static_cast<size_t>(columns) * rows + 63) / 64;
}

} // namespace

Ground::Ground(Metres origin, double cellSize, int columns, int rows)
    : m_origin(origin),
      m_cellSize(cellSize),
      m_columns(columns),
      m_rows(rows),
      m_bits(wordsFor(columns, rows))
{
}

bool Ground::isClear(Metres from, Metres to) const
{
    Cell cell = cellAt(from);
    const Cell last = cellAt(to);
    if (!isOpen(cell) || !isOpen(last)) {
        return false;
    }
    // Amanatides and Woo: cross whichever cell edge comes first. Moves are never diagonal, so the line cannot
    // slip between two closed cells that touch at a corner.
    const Metres along = to - from;
    const Metres offset = from - centreOf(cell);
    const Cell move{along.x > 0 ? 1 : -1, along.y > 0 ? 1 : -1};
    // Distances to the next edges, each scaled by the other axis's extent so that they compare as times.
    double nextColumn = (m_cellSize / 2 - move.column * offset.x) * std::abs(along.y);
    double nextRow = (m_cellSize / 2 - move.row * offset.y) * std::abs(along.x);
    while (cell != last) {
        if (cell.row == last.row || (cell.column != last.column && nextColumn < nextRow)) {
            cell.column += move.column;
            nextColumn += m_cellSize * std::abs(along.y);
        } else {
            cell.row += move.row;
            nextRow += m_cellSize * std::abs(along.x);
        }
        if (!isOpen(cell)) {
            return false;
        }
    }
    return true;
}

bool Ground::isValid() const
{
    return isWithinReach(m_origin) && m_cellSize >= 1e-3 && m_cellSize <= 1e3 && m_columns >= 0 &&
           m_rows >= 0 && (m_rows == 0) == (m_columns == 0) && int64_t{m_columns} * m_rows <= mostCells &&
           m_bits.size() == wordsFor(m_columns, m_rows);
}

} // namespace waypost
