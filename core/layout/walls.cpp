#include "core/layout/walls.h"

#include "core/layout/masks.h"
#include "core/routing/clearance.h"

#include <array>
#include <utility>

namespace waypost {
namespace {

using Cell = Ground::Cell;

// In metres.
constexpr double longerThanDoors = 1.8;
constexpr double longerThanDoubleDoors = 2.6;
constexpr double largestJog = 0.9; // across a step in a wall; a door's swing is larger

bool isBeside(const Ground& mask, Cell cell)
{
    for (int near = 0; near < 9; ++near) {
        if (mask.isOpen(Cell{cell.column + near % 3 - 1, cell.row + near / 3 - 1})) {
            return true;
        }
    }
    return false;
}

/// The direction of a straight line of this length through the cell, if the mask has one.
std::optional<Metres> lineThrough(const Ground& mask, Cell cell, double length)
{
    constexpr int ways = 64;
    static const auto directions = [] {
        std::array<Metres, ways> all;
        for (int way = 0; way < ways; ++way) {
            const int pair = way / 2;
            all[way] = directionOf(way * 90.0 + pair * (180.0 / ways)); // the two axes first
        }
        return all;
    }();
    const double stride = mask.cellSize();
    const auto needed = static_cast<int>(length / stride);
    for (const Metres along : directions) {
        const Metres slack = Metres{along.y, -along.x} * (0.35 * stride);
        int found = 0;
        for (const double step : {stride, -stride}) {
            for (Metres at = mask.centreOf(cell) + along * step;
                 found < needed && (mask.isOpen(at + slack) || mask.isOpen(at - slack));
                 at = at + along * step) {
                ++found;
            }
        }
        if (found == needed) {
            return along;
        }
    }
    return std::nullopt;
}

/// Whether many more lines lie close to one side of this one, as in hatching and on stairs.
bool isHatching(const Ground& mask, Cell cell, Metres along)
{
    constexpr double reach = 2.2;
    constexpr int fewestLines = 4;
    const auto steps = static_cast<int>(2 * reach / mask.cellSize());
    return std::ranges::any_of(std::array{1, -1}, [&](int side) {
        int lines = 0;
        bool wasInk = true;
        for (int step = 1; step <= steps; ++step) {
            const bool isInk =
                mask.isOpen(mask.centreOf(cell) + Metres{along.y, -along.x} * (side * reach * step / steps));
            lines += !std::exchange(wasInk, isInk) && isInk ? 1 : 0;
        }
        return lines >= fewestLines;
    });
}

/// Gives each cell to the nearest room, where rooms are what is left apart once gaps of this width are shut.
class RoomMap {
public:
    RoomMap(const Clearance& clearance, double gap) : m_grid(&clearance.ground())
    {
        const Ground cores = cellsWhere(*m_grid, [&](Cell cell) {
            return clearance.cellsToWall(cell) * m_grid->cellSize() > gap / 2 + 0.05;
        });
        m_rooms.assign(static_cast<size_t>(cores.columns()) * cores.rows(), none);
        std::vector<Cell> front;
        const Regions rooms(cores);
        for (const auto& [row, first, end, room] : rooms.runs()) {
            for (int column = first; column < end; ++column) {
                m_rooms[cores.indexOf({column, row})] = room;
                front.push_back({column, row});
            }
        }
        for (size_t i = 0; i < front.size(); ++i) {
            const auto [column, row] = front[i];
            for (const Cell next :
                 {Cell{column + 1, row}, {column - 1, row}, {column, row + 1}, {column, row - 1}}) {
                if (cores.contains(next) && roomAt(next) == none) {
                    m_rooms[cores.indexOf(next)] = roomAt({column, row});
                    front.push_back(next);
                }
            }
        }
    }

    /// Whether the line through the cell has a different room on each side.
    bool isBorder(Cell cell, Metres along) const
    {
        const Metres across = Metres{along.y, -along.x} * 0.6;
        const Metres at = m_grid->centreOf(cell);
        return roomAt(m_grid->cellAt(at + across)) != roomAt(m_grid->cellAt(at - across));
    }

private:
    static constexpr uint32_t none = UINT32_MAX;

    uint32_t roomAt(Cell cell) const
    {
        return m_grid->contains(cell) ? m_rooms[m_grid->indexOf(cell)] : none;
    }

    const Ground* m_grid;
    std::vector<uint32_t> m_rooms;
};

bool hasHeavyWalls(const Ink& ink)
{
    return std::ranges::any_of(Regions(ink.heavy, Regions::Touch::Corners).all(),
                               [](const Regions::Region& blot) { return longerSide(blot.bounds) >= 4; });
}

/// The straight ones among thin lines that part two rooms. If there is no heavier line to be a wall, the
/// others count too, unless they are hatching.
Ground thinWalls(const Ink& ink, const Ground& thin, bool areSecondary)
{
    std::vector<std::pair<Cell, Metres>> straight;
    Ground open = cellsWhere(thin, [&](Cell cell) { return !ink.all.isOpen(cell); });
    forEachCell(thin, [&](Cell cell) {
        const double length = areSecondary ? longerThanDoubleDoors : longerThanDoors;
        if (const auto along = thin.isOpen(cell) ? lineThrough(thin, cell, length) : std::nullopt) {
            straight.emplace_back(cell, *along);
        }
    });
    Ground walls = closedLike(thin);
    if (straight.empty()) {
        return walls;
    }
    const Clearance clearance(open);
    const std::array rooms{RoomMap(clearance, 1.2), RoomMap(clearance, 2)};
    for (const auto& [cell, along] : straight) {
        walls.setOpen(cell, rooms[0].isBorder(cell, along) || rooms[1].isBorder(cell, along) ||
                                (!areSecondary && !isHatching(thin, cell, along)));
    }
    return walls;
}

/// Long thin lines that touch no heavy wall are dimensions, or the rules of a title block.
Ground withoutRules(const Ground& walls, const Ink& ink)
{
    const Regions blots(walls, Regions::Touch::Corners);
    std::vector<bool> isAnchored(blots.all().size());
    for (const auto& [row, first, end, blot] : blots.runs()) {
        for (Cell cell{first, row}; cell.column < end && !isAnchored[blot]; ++cell.column) {
            isAnchored[blot] = ink.heavy.isOpen(cell);
        }
    }
    return blots.only([&](uint32_t blot) {
        return isAnchored[blot] || longerSide(blots.all()[blot].bounds) < longerSide(walls.bounds()) / 4;
    });
}

} // namespace

Ground wallsIn(const Ink& ink)
{
    const Ground thin =
        cellsWhere(ink.all, [&](Cell cell) { return ink.all.isOpen(cell) && !isBeside(ink.heavy, cell); });
    const bool areSecondary = hasHeavyWalls(ink);
    const Ground lines = thinWalls(ink, thin, areSecondary);

    // Short pieces join the straight lines up: corners, jogs, and the last cell before a heavy wall.
    const Ground rest = cellsWhere(thin, [&](Cell cell) {
        return ink.all.isOpen(cell) && !lines.isOpen(cell) && !ink.heavy.isOpen(cell);
    });
    const Regions pieces(rest, Regions::Touch::Corners);
    std::vector<bool> joins(pieces.all().size());
    for (const auto& [row, first, end, piece] : pieces.runs()) {
        const bool isShort = pieces.all()[piece].bounds.size().length() < largestJog;
        joins[piece] =
            joins[piece] || (isShort && (isBeside(lines, {first, row}) || isBeside(lines, {end - 1, row})));
    }
    const Ground joints = pieces.only([&](uint32_t piece) { return joins[piece]; });
    const Ground walls = cellsWhere(thin, [&](Cell cell) {
        return ink.all.isOpen(cell) &&
               (ink.heavy.isOpen(cell) || joints.isOpen(cell) || isBeside(lines, cell));
    });
    return areSecondary ? withoutRules(walls, ink) : walls;
}

} // namespace waypost
