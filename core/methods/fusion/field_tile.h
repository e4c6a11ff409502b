#pragma once

#include "core/methods/fusion/grid.h"
#include "core/methods/fusion/references.h"

namespace waypost::fusion {

/// What to expect of one transmitter in the cells of one tile.
struct Patch {
    Lanes chance; ///< of hearing it
    Lanes level;  ///< if it is heard
};

/// The field over one tile. It depends only on the references near that tile.
struct FieldTile {
    std::vector<uint32_t> transmitters; ///< in order: those with any chance to speak of
    std::vector<Patch> patches;         ///< one a transmitter
    Lanes logSilence;                   ///< the log chance of hearing none of them
};

/// One for each of the grid's tiles, by local linear regression under a kernel of one cell's width.
std::vector<FieldTile> fitFieldTiles(const Grid& grid, const References& references, size_t transmitterCount,
                                     const Task& task);

} // namespace waypost::fusion
