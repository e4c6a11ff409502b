#pragma once

#include "core/methods/method.h"

#include <Eigen/Core>

#include <array>
#include <map>

namespace waypost::fusion {

/// One number for each cell of a tile, row by row.
using Lanes = Eigen::Array<float, 16, 1>;

/// A share for each cell of a few tiles.
class CellShares {
public:
    struct Part {
        uint32_t tile = 0;
        Lanes shares;
    };

    std::span<const Part> parts() const { return m_parts; }
    void add(uint32_t tile, const Lanes& shares);
    void add(const CellShares& other, float weight);
    /// Drops what is negative, raises the rest to this power, and normalises.
    void sharpen(float power);
    /// Scales the shares to sum to 1, or empties them if there are none.
    void normalise();

private:
    std::vector<Part> m_parts; ///< in order of tile
};

/// Square cells over the space near the surveyed places, in tiles of 4 x 4. A floor that was surveyed at
/// several heights has a layer of tiles at each.
class Grid {
public:
    struct Tile {
        Position centre;
        Lanes open; ///< 1 for a cell within reach of a place, else 0
    };

    /// `width` is how far a place speaks for its surroundings. Cells are that size.
    Grid(std::span<const Position> places, double width);

    double cellSize() const { return m_cellSize; }
    const std::vector<Tile>& tiles() const { return m_tiles; }
    /// From a tile's centre to its cells' centres, in metres.
    const Lanes& cellX() const { return m_cellX; }
    const Lanes& cellY() const { return m_cellY; }

    Position cellCentre(size_t tile, Eigen::Index cell) const;

    /// Adds a Gaussian of this deviation whose shares sum to `weight`, less what falls off the grid.
    void addBlob(CellShares& shares, const Position& centre, double deviation, float weight) const;
    /// The geometric median, which has the least expected error, on the floor with the greatest share.
    Position median(const CellShares& belief) const;
    /// The expected horizontal distance from `position`.
    double meanDistance(const CellShares& belief, const Position& position) const;
    Belief cellsOf(const CellShares& belief) const;

private:
    using Key = std::array<int64_t, 3>; ///< layer, column, row

    void findLayers(std::span<const Position> places);
    size_t layerOf(const Position& position) const;
    Position centreOf(const Key& key) const;
    template <class Visit>
    void eachKeyNear(const Position& position, double reach, Visit visit) const;
    Lanes squaredDistances(const Position& tileCentre, const Position& to) const;

    double m_cellSize;
    Lanes m_cellX;
    Lanes m_cellY;
    std::vector<std::pair<uint32_t, double>> m_layers; ///< floor and height, in order
    std::map<Key, uint32_t> m_tileAt;
    std::vector<Tile> m_tiles;
};

} // namespace waypost::fusion
