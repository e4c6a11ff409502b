#pragma once

#include "core/methods/fusion/grid.h"
#include "core/methods/fusion/patch.h"
#include "core/methods/fusion/references.h"
#include "core/numerics/place_index.h"

namespace waypost::fusion {

/// The field over one tile. It depends only on the references near that tile.
struct FieldTile {
    std::vector<uint32_t> transmitters; ///< in order: those with any chance to speak of
    std::vector<PackedPatch> patches;   ///< one a transmitter; a closed cell has no chance
};

/// Fits one tile after another with the same buffers, by local linear regression under a kernel of one
/// cell's width.
class TileFitter {
public:
    /// `index` and `pools` are of the stations.
    TileFitter(const Grid& grid, const Stations& stations, const PlaceIndex& index,
               std::span<const Pool> pools, size_t transmitterCount);

    FieldTile fit(uint32_t tile);

    /// A pool as a tile's cells see it: the kernel k, and its products with the step (x, y) to the pool.
    struct Leverage {
        Lanes k, x, y, xx, xy, yy;
    };

    /// A reading's part in one transmitter's regression.
    struct Term {
        const Leverage* leverage;
        float weight;
        float level;
    };

private:
    const Grid& m_grid;
    const Stations& m_stations;
    const PlaceIndex& m_index;
    std::span<const Pool> m_pools;
    std::vector<uint32_t> m_slots;          ///< by transmitter, from 1; all 0 between tiles
    std::vector<std::vector<Term>> m_terms; ///< by slot
};

} // namespace waypost::fusion
