#pragma once

#include "core/routing/regions.h"

// A Ground as any set of cells: the open ones are its members.

namespace waypost {

void forEachCell(const Ground& grid, const auto& visit)
{
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            visit(Ground::Cell{column, row});
        }
    }
}

/// Those of the grid's cells that pass the test.
Ground cellsWhere(const Ground& grid, const auto& passes)
{
    Ground mask = closedLike(grid);
    forEachCell(grid, [&](Ground::Cell cell) {
        if (passes(cell)) {
            mask.setOpen(cell, true);
        }
    });
    return mask;
}

inline double longerSide(const Bounds& bounds)
{
    return std::max(bounds.size().x, bounds.size().y);
}

} // namespace waypost
