#include "core/routing/corners.h"

#include <array>

namespace waypost {
namespace {

using Cell = Ground::Cell;

constexpr std::array<Cell, 4> straightMoves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// Each lies between the straight move of its index and the next.
constexpr std::array<Cell, 4> diagonalMoves{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

Cell moved(Cell cell, Cell move, int times = 1)
{
    return {cell.column + move.column * times, cell.row + move.row * times};
}

bool areSidesOpen(const Clearance& clearance, Cell cell, Cell diagonal)
{
    return clearance.isOpen(moved(cell, {diagonal.column, 0})) &&
           clearance.isOpen(moved(cell, {0, diagonal.row}));
}

bool isCorner(const Clearance& clearance, Cell cell)
{
    return clearance.openAround(cell) == 1 && std::ranges::any_of(diagonalMoves, [&](Cell move) {
               return !clearance.isOpen(moved(cell, move)) && areSidesOpen(clearance, cell, move);
           });
}

} // namespace

Corners::Corners(const Clearance& clearance, const Regions& regions)
    : m_clearance(&clearance),
      m_rowStops(clearance.ground().rows()),
      m_columnStops(clearance.ground().columns())
{
    for (const Regions::Run& run : regions.runs()) {
        for (Cell cell{run.first, run.row}; cell.column < run.end;) {
            const int open = clearance.openAround(cell);
            if (open == 1) {
                addStopsAround(cell);
            }
            cell.column += std::max(1, open - 1);
        }
    }
}

/// The cell is next to a wall. Such cells come row by row, which keeps the stops in order.
void Corners::addStopsAround(Cell cell)
{
    uint32_t corner = wall;
    if (isCorner(*m_clearance, cell)) {
        corner = m_cells.size();
        m_cells.push_back(cell);
    }
    const auto add = [&](std::vector<Stop>& stops, int at, Cell move) {
        if (!m_clearance->isOpen(moved(cell, move, -1))) {
            stops.push_back({at - 1});
        }
        if (corner != wall) {
            stops.push_back({at, corner});
        }
        if (!m_clearance->isOpen(moved(cell, move))) {
            stops.push_back({at + 1});
        }
    };
    add(m_rowStops[cell.row], cell.column, {1, 0});
    add(m_columnStops[cell.column], cell.row, {0, 1});
}

/// It makes at most `limit` moves, and sees a corner only within them.
Corners::Slide Corners::slideStraight(Cell from, Cell move, int limit) const
{
    const std::vector<Stop>& stops = move.row == 0 ? m_rowStops[from.row] : m_columnStops[from.column];
    const int at = move.row == 0 ? from.column : from.row;
    const Stop stop = move.column + move.row > 0 ? *std::ranges::upper_bound(stops, at, {}, &Stop::at)
                                                 : *(std::ranges::lower_bound(stops, at, {}, &Stop::at) - 1);
    const int moves = std::abs(stop.at - at);
    return moves <= limit ? Slide{moves - 1, stop.corner} : Slide{limit};
}

Corners::Slide Corners::slideDiagonally(Cell from, Cell move) const
{
    for (int moves = 0;; ++moves) {
        const Cell next = moved(from, move);
        if (!m_clearance->isOpen(next) || !areSidesOpen(*m_clearance, from, move)) {
            return {moves};
        }
        if (isCorner(*m_clearance, next)) {
            return {moves,
                    std::ranges::lower_bound(m_rowStops[next.row], next.column, {}, &Stop::at)->corner};
        }
        from = next;
    }
}

std::vector<uint32_t> Corners::reachedFrom(Cell cell) const
{
    std::vector<uint32_t> reached;
    const auto note = [&](Slide slide) {
        if (slide.corner != wall) {
            reached.push_back(slide.corner);
        }
        return slide.moves;
    };
    std::array<int, 4> straight{};
    for (size_t way = 0; way < 4; ++way) {
        straight[way] = note(slideStraight(cell, straightMoves[way], INT32_MAX));
    }
    for (size_t way = 0; way < 4; ++way) {
        const int diagonal = note(slideDiagonally(cell, diagonalMoves[way]));
        for (const size_t side : {way, (way + 1) % 4}) {
            // Each line off the diagonal may reach no further than the one before it.
            for (int along = 1, limit = straight[side]; along <= diagonal && limit > 0; ++along) {
                const Cell from = moved(cell, diagonalMoves[way], along);
                limit = note(slideStraight(from, straightMoves[side], limit));
            }
        }
    }
    return reached;
}

} // namespace waypost
