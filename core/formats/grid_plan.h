#pragma once

#include "core/formats/grid.h"
#include "core/formats/levels.h"

namespace waypost {

/// How to read a grid: from its names, a sample of its rows, and the user's options.
struct GridPlan {
    std::vector<ColumnRole> roles;
    char decimalMark = 0;
    Spelling spelling;
    bool raw = false;    ///< levels are exactly as written
    NotHeard notHeard;   ///< as written; one that only the whole file shows is found later
    bool ragged = false; ///< rows leave off their last empty cells
    std::optional<double> timeStep;

    std::optional<size_t> column(ColumnRole role) const;
    bool hasSignals() const
    {
        return column(ColumnRole::Signal) || column(ColumnRole::Level) || column(ColumnRole::Readings);
    }
};

GridPlan planGrid(const Grid& grid, Collector& collector);

} // namespace waypost
