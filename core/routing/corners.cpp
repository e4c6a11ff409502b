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

} // namespace

Corners::Corners(const Clearance& clearance, const Regions& regions)
    : m_clearance(&clearance), m_isCorner(closedLike(clearance.ground()))
{
    for (const Regions::Run& run : regions.runs()) {
        for (Cell cell{run.first, run.row}; cell.column < run.end;) {
            const int open = clearance.openAround(cell);
            if (open == 1 && std::ranges::any_of(diagonalMoves, [&](Cell move) {
                    return !clearance.isOpen(moved(cell, move)) && areSidesOpen(clearance, cell, move);
                })) {
                m_isCorner.setOpen(cell, true);
                m_cells.push_back(cell);
            }
            cell.column += std::max(1, open - 1);
        }
    }
}

/// It makes at most `limit` moves, and sees a corner only within them.
Corners::Slide Corners::slideStraight(Cell from, Cell move, int limit) const
{
    for (int moves = 1; moves <= limit;) {
        const Cell cell = moved(from, move, moves);
        const int open = m_clearance->openAround(cell);
        if (open == 0 || (open == 1 && isCorner(cell))) {
            return {moves - 1, open == 1};
        }
        moves += std::max(1, open - 1); // a corner is next to a wall
    }
    return {limit, false};
}

Corners::Slide Corners::slideDiagonally(Cell from, Cell move) const
{
    for (int moves = 0;; ++moves) {
        const Cell next = moved(from, move);
        if (!m_clearance->isOpen(next) || !areSidesOpen(*m_clearance, from, move)) {
            return {moves, false};
        }
        if (isCorner(next)) {
            return {moves, true};
        }
        from = next;
    }
}

uint32_t Corners::numberOf(Cell corner) const
{
    const auto order = [](Cell cell) { return std::pair(cell.row, cell.column); };
    return std::ranges::lower_bound(m_cells, order(corner), {}, order) - m_cells.begin();
}

std::vector<uint32_t> Corners::reachedFrom(Cell cell) const
{
    std::vector<uint32_t> reached;
    const auto note = [&](Cell from, Cell move, Slide slide) {
        if (slide.metCorner) {
            reached.push_back(numberOf(moved(from, move, slide.moves + 1)));
        }
        return slide.moves;
    };
    std::array<int, 4> straight{};
    for (size_t way = 0; way < 4; ++way) {
        straight[way] = note(cell, straightMoves[way], slideStraight(cell, straightMoves[way], INT32_MAX));
    }
    for (size_t way = 0; way < 4; ++way) {
        const int diagonal = note(cell, diagonalMoves[way], slideDiagonally(cell, diagonalMoves[way]));
        for (const size_t side : {way, (way + 1) % 4}) {
            // Each line off the diagonal may reach no further than the one before it.
            for (int along = 1, limit = straight[side]; along <= diagonal && limit > 0; ++along) {
                const Cell from = moved(cell, diagonalMoves[way], along);
                limit = note(from, straightMoves[side], slideStraight(from, straightMoves[side], limit));
            }
        }
    }
    return reached;
}

} // namespace waypost
