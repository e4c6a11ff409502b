#include "core/layout/masks.h"
#include "core/layout/walls.h"
#include "core/routing/clearance.h"

namespace waypost {
namespace {

using Cell = Ground::Cell;

constexpr double widestLedge = 0.35; // metres by which columns may stand out from a facade

/// Which cells can see the edge of the sheet along their row or their column.
class Outlook {
public:
    explicit Outlook(const Ground& walls) : m_rows(walls.rows()), m_columns(walls.columns())
    {
        forEachCell(walls, [&](Cell cell) {
            if (walls.isOpen(cell)) {
                m_rows[cell.row].include(cell.column);
                m_columns[cell.column].include(cell.row);
            }
        });
    }

    bool seesAlongRow(Cell cell) const { return !m_rows[cell.row].contains(cell.column); }
    bool seesAlongColumn(Cell cell) const { return !m_columns[cell.column].contains(cell.row); }

private:
    /// From the first wall to the last.
    struct Span {
        int first = INT32_MAX;
        int last = -1;

        bool contains(int at) const { return at >= first && at <= last; }
        void include(int at) { *this = {std::min(first, at), std::max(last, at)}; }
    };

    std::vector<Span> m_rows;
    std::vector<Span> m_columns;
};

/// With all that lies within this many metres of it, or of the grid's edge.
Ground widened(const Ground& mask, double metres)
{
    const Ground rest = cellsWhere(mask, [&](Cell cell) { return !mask.isOpen(cell); });
    const Clearance apart(rest);
    return cellsWhere(mask, [&](Cell cell) { return apart.cellsToWall(cell) * mask.cellSize() <= metres; });
}

/// Whether what is left is a building, and not the shadow of a few loose walls.
bool isEnclosed(const Ground& walls, const Ground& outside)
{
    const Ground facade = widened(walls, widestLedge);
    size_t walled = 0;
    size_t gaping = 0;
    size_t inside = 0;
    Bounds extent;
    forEachCell(walls, [&](Cell cell) {
        if (outside.isOpen(cell)) {
            return;
        }
        const auto [column, row] = cell;
        extent.include(Metres{1.0 * column, 1.0 * row});
        inside += walls.isOpen(cell) ? 0 : 1;
        if (outside.isOpen(Cell{column + 1, row}) || outside.isOpen(Cell{column - 1, row}) ||
            outside.isOpen(Cell{column, row + 1}) || outside.isOpen(Cell{column, row - 1})) {
            ++(facade.isOpen(cell) ? walled : gaping);
        }
    });
    return 2 * walled >= gaping && inside >= 0.1 * extent.size().x * extent.size().y && inside > 0;
}

Ground pieceAtCorner(const Ground& mask)
{
    return Regions(mask).only([](uint32_t region) { return region == 0; });
}

/// Adds the broad spaces that adjoin it, such as a forecourt, or the paper between a building and its title.
/// If they are most of the building, they are a hall with an open side.
Ground withOpenAir(const Ground& outside, const Ground& walls)
{
    const Ground hemmed = widened(walls, halfWidestGate);
    const Ground adjoining = pieceAtCorner(
        cellsWhere(walls, [&](Cell cell) { return outside.isOpen(cell) || !hemmed.isOpen(cell); }));
    const Ground open =
        cellsWhere(walls, [&](Cell cell) { return adjoining.isOpen(cell) && !hemmed.isOpen(cell); });
    const Ground reach = widened(open, halfWidestGate);
    const Ground gained = cellsWhere(
        walls, [&](Cell cell) { return reach.isOpen(cell) && !outside.isOpen(cell) && !walls.isOpen(cell); });
    const Regions pieces(gained);
    const Ground air = pieces.only([&](uint32_t piece) { // and not the bulge into each window
        return pieces.all()[piece].cells * std::pow(walls.cellSize(), 2) >= std::pow(halfWidestGate, 2);
    });
    int64_t balance = 0;
    Ground both = cellsWhere(walls, [&](Cell cell) {
        balance += outside.isOpen(cell) ? 0 : air.isOpen(cell) ? -1 : 1;
        return outside.isOpen(cell) || air.isOpen(cell);
    });
    return balance > 0 ? both : outside;
}

} // namespace

Ground spaceWithin(const Ground& walls)
{
    // Through a door or a window, however wide, one sees out in one direction. Outside, one does in two.
    const Outlook outlook(walls);
    const Ground exposed = cellsWhere(
        walls, [&](Cell cell) { return outlook.seesAlongRow(cell) && outlook.seesAlongColumn(cell); });
    Ground outside = pieceAtCorner(exposed);
    if (!isEnclosed(walls, outside)) {
        return cellsWhere(walls, [&](Cell cell) { return !walls.isOpen(cell); });
    }

    outside =
        widened(withOpenAir(outside, walls), widestLedge); // or a ledge would join one window to the next

    // That leaves recesses in the facade and the hollows of walls.
    const Ground space =
        cellsWhere(walls, [&](Cell cell) { return !walls.isOpen(cell) && !outside.isOpen(cell); });
    const Regions regions(space);
    std::vector<size_t> sheltered(regions.all().size());
    for (const auto& [row, first, end, region] : regions.runs()) {
        for (Cell cell{first, row}; cell.column < end; ++cell.column) {
            sheltered[region] += outlook.seesAlongRow(cell) || outlook.seesAlongColumn(cell) ? 0 : 1;
        }
    }
    return regions.only([&](uint32_t region) {
        const auto& [cells, box] = regions.all()[region];
        return 10 * sheltered[region] >= cells &&
               cells * std::pow(walls.cellSize(), 2) >= 0.4 * longerSide(box) + 0.5;
    });
}

} // namespace waypost
