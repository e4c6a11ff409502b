#include "core/methods/common/radio_map.h"

namespace waypost {

RadioMap::RadioMap(const LevelScale& scale, Fingerprints features, std::vector<Position> positions,
                   Metric metric)
    : m_scale(scale), m_index(std::move(features), metric), m_ballot(std::move(positions))
{
}

RadioMap::RadioMap(const Parts& parts, const Frame& frame)
{
    Metric metric{};
    Fingerprints features;
    parts.read("map", m_scale, metric, features, m_ballot);
    const auto isFeature = [](Reading feature) { return feature.level > 0 && feature.level < 1e6F; };
    packing::require(m_scale.isValid() && metric <= Metric::Sorensen && m_ballot.isValid(frame) &&
                     features.size() == m_ballot.size() && features.isValid(frame.transmitters.size()) &&
                     std::ranges::all_of(features.readings(), isFeature));
    m_index = {std::move(features), metric};
}

void RadioMap::save(Parts& parts) const
{
    parts.write("map", m_scale, m_index.metric(), m_index.rows(), m_ballot);
}

std::vector<Neighbour> RadioMap::nearest(Fingerprint scan, size_t count) const
{
    return m_index.nearest(m_scale(scan), count);
}

std::vector<Neighbour> RadioMap::nearlyNearest(Fingerprint scan, float margin) const
{
    return m_index.nearlyNearest(m_scale(scan), margin);
}

std::vector<Vote> equalVotes(std::span<const Neighbour> neighbours)
{
    std::vector<Vote> votes(neighbours.size());
    std::ranges::transform(neighbours, votes.begin(), [](Neighbour near) { return Vote{near.row}; });
    return votes;
}

std::vector<Vote> votesByNearness(std::span<const Neighbour> neighbours)
{
    const bool isMatched = neighbours.front().distance == 0;
    std::vector<Vote> votes;
    for (const auto [distance, row] : neighbours) {
        votes.push_back({row, isMatched ? (distance == 0 ? 1 : 0) : 1.0 / distance});
    }
    return votes;
}

} // namespace waypost
