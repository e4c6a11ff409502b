#pragma once

#include "core/methods/fusion/field_tile.h"

#include <bit>

namespace waypost::fusion {

/// The field over one area: for each transmitter, a patch in each tile that has a chance of hearing it.
/// A transmitter's place among the area's is its entry.
class AreaField {
public:
    AreaField() = default;
    AreaField(const OpenCells& open, const std::array<FieldTile, laneCount>& tiles);

    const OpenCells& open() const { return m_open; }
    /// In order.
    const std::vector<uint32_t>& transmitters() const { return m_transmitters; }
    /// Null if the tile does not hear it.
    const PackedPatch* patch(size_t entry, uint32_t tile) const
    {
        const unsigned tiles = m_tiles[entry];
        return (tiles >> tile & 1) == 0
                   ? nullptr
                   : &m_patches[m_firstPatch[entry] + std::popcount(tiles & ((1U << tile) - 1))];
    }
    /// The transmitter over each whole tile.
    const PackedPatch& outline(size_t entry) const { return m_outlines[entry]; }

    /// The log chance of hearing nothing, in each cell of a tile.
    const Lanes& logSilence(uint32_t tile) const { return m_logSilence[tile]; }
    /// Its mean in each tile, or `closed` for a tile with no open cell.
    const Lanes& outlineLogSilence() const { return m_outlineLogSilence; }
    static constexpr float closed = -1e30F;

    size_t heapBytes() const;

    /// For stored data: checks it, and works out the rest.
    void restore(size_t transmitterCount);
    static auto fields(auto& self)
    {
        return std::tie(self.m_open, self.m_transmitters, self.m_tiles, self.m_patches);
    }

private:
    void summarise();

    OpenCells m_open{};
    std::vector<uint32_t> m_transmitters;
    std::vector<LaneMask> m_tiles;      ///< by entry: those with a patch
    std::vector<PackedPatch> m_patches; ///< by entry, then tile
    // These follow from the above:
    std::vector<uint32_t> m_firstPatch;  ///< by entry
    std::vector<PackedPatch> m_outlines; ///< by entry
    std::array<Lanes, laneCount> m_logSilence;
    Lanes m_outlineLogSilence;
};

} // namespace waypost::fusion
