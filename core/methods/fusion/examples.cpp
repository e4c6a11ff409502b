#include "core/methods/fusion/examples.h"

namespace waypost::fusion {

Examples::Examples(const References& references, const Stations& stations, std::span<const Position> anchors,
                   double deviation, uint64_t seed)
    : m_references(references),
      m_stations(stations),
      m_anchors(anchors),
      m_deviation(deviation),
      m_random(seed, 1)
{
    constexpr size_t nearby = 12;
    const PlaceIndex stationIndex(stations.positions);
    const PlaceIndex anchorIndex(anchors);
    double total = 0;
    for (size_t station = 0; station < stations.size(); ++station) {
        m_nearStations.push_back(stationIndex.nearest(stations.positions[station], nearby));
        m_nearAnchors.push_back(anchorIndex.nearest(stations.positions[station], nearby));
        m_cumulativeWeights.push_back(total += references.weights[stations.rows[station].back()]);
    }
    std::ranges::generate(m_noise, [&] { return static_cast<float>(m_random.normal()); });
}

void Examples::draw(std::vector<Reading>& scan, std::vector<Vote>& target)
{
    const double drawn = m_random.uniform() * m_cumulativeWeights.back();
    const size_t station = std::ranges::lower_bound(m_cumulativeWeights, drawn) - m_cumulativeWeights.begin();
    const uint32_t other = anyOf(m_nearStations[station]).index;
    const double share = m_random.uniform(0, 0.5);
    const Fingerprint own = m_references.scans[anyOf(m_stations.rows[station])];
    blend(own, m_references.scans[anyOf(m_stations.rows[other])], share, scan);

    const Metres from = m_stations.positions[station].xy();
    const Metres at = from + (m_stations.positions[other].xy() - from) * share;
    target.clear();
    double total = 1e-30;
    for (const PlaceIndex::Near& anchor : m_nearAnchors[station]) {
        const double apart = distance(m_anchors[anchor.index], {at.x, at.y, m_stations.positions[station].z});
        target.push_back({anchor.index, std::exp(-0.5 * std::pow(apart / m_deviation, 2))});
        total += target.back().weight;
    }
    for (Vote& vote : target) {
        vote.weight /= total;
    }
}

/// Takes each transmitter from `other` with the chance `share`, else from `own`; then perturbs it.
void Examples::blend(Fingerprint own, Fingerprint other, double share, std::vector<Reading>& scan)
{
    constexpr float gainDeviation = 3; // dB
    constexpr float fadingDeviation = 4;
    const double dropped = m_random.uniform(0, 0.4);
    const float gain = gainDeviation * noise();
    const uint64_t salt = m_random.next();
    const auto isFromOther = [&](uint32_t transmitter) { return Random(salt, transmitter).chance(share); };
    scan.clear();
    for (const bool fromOther : {false, true}) {
        for (const auto [transmitter, level] : fromOther ? other : own) {
            if (isFromOther(transmitter) == fromOther && !m_random.chance(dropped)) {
                scan.push_back({transmitter, level + gain + fadingDeviation * noise()});
            }
        }
    }
}

} // namespace waypost::fusion
