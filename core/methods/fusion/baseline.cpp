#include "core/methods/fusion/baseline.h"

#include "core/base/statistics.h"

namespace waypost::fusion {

bool Sighting::hasMoved() const
{
    // Fading alone gives about 4 dB.
    return compared >= 3 && misfit >= 10;
}

Square squareOf(const Position& position, double size)
{
    return {static_cast<double>(position.floor), std::floor(position.x / size), std::floor(position.y / size),
            std::round(position.z / size)};
}

Baseline::Baseline(const References& references, double patch)
    : m_patch(patch),
      m_stations(references.positions),
      m_pools(poolsOf(references, m_stations)),
      m_index(m_stations.positions)
{
}

std::map<uint32_t, Baseline::Expectation> Baseline::expectedAt(const Position& position) const
{
    std::map<uint32_t, Expectation> expected;
    float total = 0;
    for (const auto [station, distance] : m_index.nearest(position, 4)) {
        if (distance > 4 * m_patch) {
            break;
        }
        const auto nearness = static_cast<float>(1 / (1 + std::pow(distance / m_patch, 2)));
        total += nearness * m_pools[station].weight;
        for (const auto& [transmitter, weight, level] : m_pools[station].sums) {
            Expectation& sum = expected[transmitter];
            sum = {sum.chance + nearness * weight, sum.level + nearness * level};
        }
    }
    for (auto& [transmitter, sum] : expected) {
        sum = {sum.chance / total, sum.level / sum.chance};
    }
    return expected;
}

std::vector<Sighting> Baseline::compare(const References& later, size_t transmitterCount) const
{
    constexpr float usually = 0.5F;
    std::map<Square, float> scansIn;
    for (const Position& position : later.positions) {
        ++scansIn[squareOf(position, m_patch)];
    }
    std::vector<Sighting> sightings(transmitterCount);
    for (size_t row = 0; row < later.size(); ++row) {
        const float weight = 1 / scansIn[squareOf(later.positions[row], m_patch)];
        const auto expected = expectedAt(later.positions[row]);
        for (const auto& [transmitter, expectation] : expected) {
            sightings[transmitter].expected += expectation.chance > usually ? weight * expectation.chance : 0;
        }
        std::vector<uint32_t> compared;
        std::vector<double> changes;
        for (const auto [transmitter, level] : later.scans[row]) {
            sightings[transmitter].heard += weight;
            if (const auto at = expected.find(transmitter); at != expected.end()) {
                sightings[transmitter].found += at->second.chance > usually ? weight : 0;
                compared.push_back(transmitter);
                changes.push_back(level - at->second.level);
            }
        }
        const double gain = quantileOf(changes, 0.5);
        for (size_t i = 0; i < compared.size(); ++i) {
            Sighting& sighting = sightings[compared[i]];
            const auto change = static_cast<float>(changes[i] - gain);
            sighting.compared += weight;
            sighting.shift += weight / sighting.compared * (change - sighting.shift);
            sighting.misfit += weight / sighting.compared * (std::abs(change) - sighting.misfit);
        }
    }
    return sightings;
}

} // namespace waypost::fusion
