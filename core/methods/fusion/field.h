#pragma once

#include "core/methods/fusion/field_tile.h"

namespace waypost::fusion {

/// For each transmitter and cell, how likely it is heard and how strongly; and from that, by Bayes' rule,
/// where a scan was taken. A fix weighs only the tiles that hear the scan's transmitters, and only the
/// likeliest few of those cell by cell.
class Field {
public:
    Field(const Grid& grid, const References& references, size_t transmitterCount, const Task& task);

    /// `trust` tempers the likelihood, because readings are not independent. Never empty.
    CellShares belief(const Grid& grid, Fingerprint scan, float trust) const;

private:
    /// A transmitter over a whole tile.
    struct Posting {
        uint32_t tile = 0;
        float odds = 0;
        float level = 0;
    };

    std::vector<uint32_t> likeliestTiles(Fingerprint scan) const;

    std::vector<FieldTile> m_tiles;
    std::vector<float> m_silenceScores;           ///< by tile
    std::vector<std::vector<Posting>> m_postings; ///< by transmitter
};

} // namespace waypost::fusion
