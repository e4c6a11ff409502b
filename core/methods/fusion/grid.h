#pragma once

#include "core/methods/fusion/cell_shares.h"
#include "core/methods/fusion/references.h"
#include "core/methods/method.h"

namespace waypost::fusion {

/// For each tile of an area, the cells that are within reach of a place.
using OpenCells = std::array<LaneMask, laneCount>;

/// Square cells over the space near the surveyed places, in tiles of 4 x 4 cells and areas of 4 x 4 tiles.
/// A floor that was surveyed at several heights has a layer of areas at each. Area a has the tiles from 16a.
class Grid {
public:
    Grid() = default;
    /// `width` is how far a place speaks for its surroundings. Cells are that size.
    Grid(std::span<const Position> places, double width);

    double cellSize() const { return m_cellSize; }
    /// From a tile's centre to its cells' centres, in metres.
    Lanes cellX() const { return static_cast<float>(m_cellSize) * Lanes::Map(stepsX.data()); }
    Lanes cellY() const { return static_cast<float>(m_cellSize) * Lanes::Map(stepsY.data()); }

    size_t areaCount() const { return m_areas.size(); }
    const OpenCells& openIn(uint32_t area) const { return m_open[area]; }
    /// 1 for a cell within reach of a place, else 0.
    Lanes openCells(uint32_t tile) const { return lanesOf(m_open[tile / laneCount][tile % laneCount]); }
    /// Those with an open cell, in order.
    std::vector<uint32_t> openTiles() const;
    /// For one of the places that the grid was made of.
    uint32_t tileOf(const Position& place) const;
    /// Those a short walk or a floor or two away, nearest first.
    std::vector<uint32_t> areasAround(const Position& position) const;

    Position areaCentre(uint32_t area) const;
    Position tileCentre(uint32_t tile) const;
    Position cellCentre(uint32_t tile, Eigen::Index cell) const;

    /// Adds a Gaussian of this deviation whose shares sum to `weight`, less what falls off the grid.
    void addBlob(CellShares& shares, const Position& centre, double deviation, float weight) const;
    /// The geometric median, which has the least expected error, on the floor with the greatest share.
    Position median(const CellShares& belief) const;
    /// The expected horizontal distance from `position`.
    double meanDistance(const CellShares& belief, const Position& position) const;
    Belief cellsOf(const CellShares& belief) const;

    /// For stored data.
    bool isValid(const Frame& frame) const;
    static auto fields(auto& self)
    {
        return std::tie(self.m_cellSize, self.m_layers, self.m_areas, self.m_open);
    }

private:
    using Key = std::array<int64_t, 3>; ///< the layer, column and row of a tile or an area

    // clang-format off
    static constexpr std::array<float, laneCount> stepsX{-1.5, -0.5,  0.5,  1.5, -1.5, -0.5,  0.5,  1.5,
                                                         -1.5, -0.5,  0.5,  1.5, -1.5, -0.5,  0.5,  1.5};
    static constexpr std::array<float, laneCount> stepsY{-1.5, -1.5, -1.5, -1.5, -0.5, -0.5, -0.5, -0.5,
                                                          0.5,  0.5,  0.5,  0.5,  1.5,  1.5,  1.5,  1.5};
    // clang-format on

    static Key areaKey(const Key& tile);
    static uint32_t laneOf(const Key& tile);
    Key tileKey(const Position& position, size_t layer) const;
    void findLayers(std::span<const Position> places);
    size_t layerOf(const Position& position) const;
    std::optional<uint32_t> findTile(const Key& key) const;
    Position centreOf(const Key& key) const;
    template <class Visit>
    void eachKeyNear(const Position& position, double reach, Visit visit) const;
    Lanes squaredDistances(const Position& centre, const Position& to) const;

    double m_cellSize = 1;
    std::vector<std::pair<uint32_t, double>> m_layers; ///< floor and height, in order
    std::vector<Key> m_areas;                          ///< in order
    std::vector<OpenCells> m_open;                     ///< by area
};

} // namespace waypost::fusion
