#pragma once

#include "core/methods/common/ballot.h"
#include "core/numerics/levels.h"
#include "core/numerics/neighbour_index.h"

namespace waypost {

/// Scans with positions, ready to be searched: all that a method needs that answers from neighbours.
class RadioMap {
public:
    /// `features` are scans that have been through `scale`.
    RadioMap(const LevelScale& scale, Fingerprints features, std::vector<Position> positions, Metric metric);
    RadioMap(const Parts& parts, const Frame& frame);
    void save(Parts& parts) const;

    /// A neighbour's row is a choice on the ballot.
    std::vector<Neighbour> nearest(Fingerprint scan, size_t count) const;
    std::vector<Neighbour> nearlyNearest(Fingerprint scan, float margin) const;
    const Ballot& ballot() const { return m_ballot; }

private:
    LevelScale m_scale;
    NeighbourIndex m_index;
    Ballot m_ballot;
};

std::vector<Vote> equalVotes(std::span<const Neighbour> neighbours);
/// Votes of weight 1/d. If any neighbours are at no distance, only they count.
std::vector<Vote> votesByNearness(std::span<const Neighbour> neighbours);

} // namespace waypost
