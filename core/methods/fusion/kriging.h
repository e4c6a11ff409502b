#pragma once

#include "core/methods/common/ballot.h"
#include "core/methods/fusion/grid.h"
#include "core/methods/fusion/references.h"
#include "core/numerics/neighbour_index.h"

// Two members that solve a small kernel regression among the references most like the scan. Unlike votes
// by distance, its weights allow for the references' likeness to each other: ten repeats count as one.

namespace waypost::fusion {

/// A belief from the nearest scans by Sørensen distance, each of which casts a blob.
class Neighbours {
public:
    explicit Neighbours(const References& references);

    /// Empty if no reference shares a transmitter with the scan.
    CellShares belief(const Grid& grid, Fingerprint scan) const;

private:
    std::vector<Vote> votes(Fingerprint scan) const;

    NeighbourIndex m_index;
    std::vector<Position> m_positions;
    std::vector<float> m_weights;
};

/// A position, regressed on the levels of the nearest places. Where levels change smoothly, as light's do,
/// it is far finer than a cell.
class Regression {
public:
    explicit Regression(const References& references);

    /// From `count` places, of which those on `floor` answer. Nothing if too few of them are on it.
    std::optional<Position> locate(Fingerprint scan, uint32_t floor, size_t count, double ridge) const;

private:
    NeighbourIndex m_index; ///< of each place's mean
    std::vector<Position> m_positions;
};

} // namespace waypost::fusion
