#include "core/methods/fusion/area_field.h"

#include "core/methods/paged.h"

#include <numeric>

namespace waypost::fusion {

AreaField::AreaField(const OpenCells& open, const std::array<FieldTile, laneCount>& tiles) : m_open(open)
{
    const size_t patches = std::transform_reduce(tiles.begin(), tiles.end(), size_t{0}, std::plus(),
                                                 [](const FieldTile& tile) { return tile.patches.size(); });
    m_patches.reserve(patches);
    std::array<size_t, laneCount> taken{};
    const auto nextIn = [&](uint32_t tile) {
        return taken[tile] < tiles[tile].transmitters.size() ? tiles[tile].transmitters[taken[tile]]
                                                             : UINT32_MAX;
    };
    while (m_patches.size() < patches) {
        uint32_t transmitter = UINT32_MAX;
        for (uint32_t tile = 0; tile < laneCount; ++tile) {
            transmitter = std::min(transmitter, nextIn(tile));
        }
        m_transmitters.push_back(transmitter);
        m_tiles.push_back(0);
        for (uint32_t tile = 0; tile < laneCount; ++tile) {
            if (nextIn(tile) == transmitter) {
                m_tiles.back() |= 1U << tile;
                m_patches.push_back(tiles[tile].patches[taken[tile]++]);
            }
        }
    }
    summarise();
}

void AreaField::restore(size_t transmitterCount)
{
    const size_t patches =
        std::transform_reduce(m_tiles.begin(), m_tiles.end(), size_t{0}, std::plus(),
                              [](LaneMask tiles) -> size_t { return std::popcount(tiles); });
    packing::require(m_open != OpenCells{} && m_tiles.size() == m_transmitters.size() &&
                     m_patches.size() == patches && areTransmitters(m_transmitters, transmitterCount));
    summarise();
}

void AreaField::summarise()
{
    constexpr size_t factorsThatFit = 32; // in a float
    std::array<Lanes, laneCount> shares;  // of its tile that each cell is
    std::array<Lanes, laneCount> silence;
    for (uint32_t tile = 0; tile < laneCount; ++tile) {
        shares[tile] = lanesOf(m_open[tile]) / std::max(std::popcount(m_open[tile]), 1);
        silence[tile].setOnes();
        m_logSilence[tile].setZero();
    }
    m_firstPatch.resize(m_tiles.size());
    m_outlines.resize(m_tiles.size());
    for (size_t entry = 0, next = 0; entry < m_tiles.size(); ++entry) {
        m_firstPatch[entry] = next;
        Patch outline{Lanes::Zero(), Lanes::Zero()};
        for (unsigned tiles = m_tiles[entry]; tiles != 0; tiles &= tiles - 1, ++next) {
            const int tile = std::countr_zero(tiles);
            const Lanes chance = m_patches[next].chance();
            silence[tile] *= 1 - chance;
            outline.chance[tile] = (shares[tile] * chance).sum();
            outline.level[tile] = (shares[tile] * chance * m_patches[next].level()).sum();
        }
        m_outlines[entry] = PackedPatch({outline.chance, outline.level / outline.chance.max(1e-12F)});
        if ((entry + 1) % factorsThatFit == 0 || entry + 1 == m_tiles.size()) {
            for (uint32_t tile = 0; tile < laneCount; ++tile) {
                m_logSilence[tile] += silence[tile].log();
                silence[tile].setOnes();
            }
        }
    }
    for (uint32_t tile = 0; tile < laneCount; ++tile) {
        m_outlineLogSilence[tile] = m_open[tile] == 0 ? closed : (shares[tile] * m_logSilence[tile]).sum();
    }
}

size_t AreaField::heapBytes() const
{
    return waypost::heapBytes(m_transmitters, m_tiles, m_patches, m_firstPatch, m_outlines);
}

} // namespace waypost::fusion
