#pragma once

#include "core/site/geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace waypost {

/// A value measured at a spot.
struct SpotValue {
    Metres at;
    double value = 0;
};

/// Values on a grid of square cells over one floor, row by row from the lowest y.
struct Heatmap {
    Metres corner; ///< the lowest x and y of the grid
    double cellSize = 1;
    int columns = 0;
    int rows = 0;
    std::vector<float> values;
    std::vector<float> support; ///< 1 where a value rests on measurements, fading to 0 where it does not

    /// Zeros over `bounds`. The cells are made larger if there would be more than a million.
    static Heatmap covering(const Bounds& bounds, double cellSize);

    bool empty() const { return values.empty(); }
    size_t indexOf(int column, int row) const { return static_cast<size_t>(row) * columns + column; }
    Metres centreOf(int column, int row) const { return corner + Metres{column + 0.5, row + 0.5} * cellSize; }
    Bounds bounds() const { return {corner, corner + Metres{1.0 * columns, 1.0 * rows} * cellSize}; }
    Metres centreOf(size_t index) const
    {
        return centreOf(static_cast<int>(index % columns), static_cast<int>(index / columns));
    }
    /// Nothing outside the grid.
    std::optional<size_t> indexAt(Metres at) const;
    /// NaN outside the grid, and where there is little support.
    double valueAt(Metres at) const;
};

/// One value for each distinct spot.
std::vector<SpotValue> meanBySpot(std::span<const SpotValue> spots);

/// A Gaussian-weighted mean, so it never leaves the range of the values, however the spots lie. Values at
/// one spot count once, as their mean. The width follows the spots' spacing.
Heatmap interpolate(std::span<const SpotValue> spots);

} // namespace waypost
