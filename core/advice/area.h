#pragma once

#include "core/evaluation/heatmap.h"

namespace waypost {

/// A part of a floor, as the cells of a grid.
class Area {
public:
    Area() = default;
    /// None of the cells of a grid over `bounds`.
    Area(const Bounds& bounds, double cellSize);

    bool empty() const;
    bool contains(Metres at) const;
    /// The centres of its cells.
    std::vector<Metres> cells() const;
    Bounds bounds() const;

    /// Adds the cell at this spot, if the grid has one.
    void include(Metres at);
    void include(const Area& other);

    /// With all that lies within `margin` of it, as far as the grid goes.
    Area grown(double margin) const;
    Area shrunk(double margin) const { return inverse().grown(margin).inverse(); }
    Area inverse() const;
    Area without(const Area& other) const;
    /// The connected piece that holds this spot, if any does.
    Area pieceAt(Metres at) const;
    /// Without the connected pieces that are under a quarter of the largest.
    Area largePieces() const;

private:
    Area only(std::span<const size_t> cells) const;

    Heatmap m_grid; ///< support is 1 inside and 0 outside
};

} // namespace waypost
