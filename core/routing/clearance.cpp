#include "core/routing/clearance.h"

namespace waypost {

Clearance::Clearance(const Ground& ground)
    : m_ground(&ground),
      m_origin(ground.bounds().low),
      m_stride(ground.columns() + 2),
      m_units(m_stride * (ground.rows() + 2))
{
    for (int row = 0; row < ground.rows(); ++row) {
        for (int column = 0; column < ground.columns(); ++column) {
            m_units[indexOf({column, row})] = ground.isOpen(Ground::Cell{column, row}) ? UINT8_MAX : 0;
        }
    }
    sweep(1);
    sweep(-1);
}

/// Carries distances up and to the right, or with a step of -1 down and to the left.
void Clearance::sweep(int step)
{
    const int columns = m_ground->columns();
    const int rows = m_ground->rows();
    for (int done = 0; done < rows; ++done) {
        uint8_t* line = &m_units[indexOf({0, step > 0 ? done : rows - 1 - done})];
        const uint8_t* before = line - step * m_stride;
        for (int column = 0; column < columns; ++column) {
            const int slanted = std::min(before[column - 1], before[column + 1]) + diagonalUnits;
            line[column] = std::min<int>(line[column], std::min(before[column] + straightUnits, slanted));
        }
        int last = 0;
        for (int left = columns, column = step > 0 ? 0 : columns - 1; left > 0; --left, column += step) {
            last = std::min<int>(line[column], last + straightUnits);
            line[column] = last;
        }
    }
}

double Clearance::room(Metres at) const
{
    if (!m_ground->isOpen(at)) {
        return 0;
    }
    const Metres spot = inCells(at) - Metres{0.5, 0.5};
    const Ground::Cell low{static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
    const auto along = [&](int row) {
        return std::lerp(cellsToWall({low.column, row}), cellsToWall({low.column + 1, row}),
                         spot.x - low.column);
    };
    const double cells = std::lerp(along(low.row), along(low.row + 1), spot.y - low.row) - 0.5;
    return std::max(0.0, cells) * m_ground->cellSize();
}

bool Clearance::isClear(Metres from, Metres to) const
{
    if (!m_ground->isKnown()) {
        return true;
    }
    if (!m_ground->isOpen(from) || !m_ground->isOpen(to)) {
        return false;
    }
    // Walk along the longer axis, called x here, so that the line meets few cells at each step.
    Metres a = inCells(from);
    Metres b = inCells(to);
    const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    if (steep) {
        a = {a.y, a.x};
        b = {b.y, b.x};
    }
    if (a.x > b.x) {
        std::swap(a, b);
    }
    constexpr double hair = 1e-5;
    const double slope = b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
    for (auto x = static_cast<int>(a.x); x <= b.x;) {
        const double enter = a.y + slope * (std::max(1.0 * x, a.x) - a.x);
        const double leave = a.y + slope * (std::min(x + 1.0, b.x) - a.x);
        const auto highest = static_cast<int>(std::max(enter, leave) + hair);
        int open = INT32_MAX;
        for (int y = static_cast<int>(std::min(enter, leave) - hair + 1) - 1; y <= highest; ++y) {
            open = std::min(open, openAround(steep ? Ground::Cell{y, x} : Ground::Cell{x, y}));
        }
        if (open == 0) {
            return false;
        }
        x += std::max(1, open - 1);
    }
    return true;
}

} // namespace waypost
