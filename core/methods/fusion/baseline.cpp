#include "core/methods/fusion/baseline.h"

#include "core/base/statistics.h"

namespace waypost::fusion {

namespace {

/// Welford's running mean and deviation, with weights.
void addChange(Sighting& sighting, float change, float weight)
{
    const float share = weight / (sighting.compared += weight);
    const float step = change - sighting.shift;
    sighting.shift += share * step;
    sighting.deviation =
        std::sqrt((1 - share) * (sighting.deviation * sighting.deviation + share * step * step));
}

void addScan(std::span<Sighting> sightings, Fingerprint scan, const Baseline::Expectations& expected,
             float weight)
{
    constexpr float usually = 0.5F;
    for (const auto& [transmitter, expectation] : expected) {
        sightings[transmitter].anticipated += weight * expectation.chance;
        sightings[transmitter].expected += expectation.chance > usually ? weight * expectation.chance : 0;
    }
    std::vector<uint32_t> compared;
    std::vector<double> changes;
    for (const auto [transmitter, level] : scan) {
        sightings[transmitter].heard += weight;
        if (const auto at = expected.find(transmitter); at != expected.end()) {
            sightings[transmitter].found += at->second.chance > usually ? weight : 0;
            compared.push_back(transmitter);
            changes.push_back(level - at->second.level);
        }
    }
    const double gain = quantileOf(changes, 0.5);
    for (size_t i = 0; i < compared.size(); ++i) {
        addChange(sightings[compared[i]], static_cast<float>(changes[i] - gain), weight);
    }
}

void setUsualDeviation(std::span<Sighting> sightings)
{
    std::vector<double> deviations;
    for (const Sighting& sighting : sightings) {
        if (sighting.compared >= fewestPatches) {
            deviations.push_back(sighting.deviation);
        }
    }
    const double usual = deviations.empty() ? 0 : quantileOf(std::move(deviations), 0.5);
    for (Sighting& sighting : sightings) {
        sighting.usualDeviation = static_cast<float>(usual);
    }
}

} // namespace

// Fading alone gives a deviation of 3 to 5 dB, and crowd scans that are a little misplaced give more.

bool Sighting::isUnrecognisable() const
{
    const bool isElsewhere = heard >= fewestPatches && anticipated < 0.2F * heard && footprint < heard;
    return isElsewhere || (compared >= fewestPatches && deviation > std::max(14.F, 2.5F * usualDeviation));
}

Change Sighting::change() const
{
    if (isMissing()) {
        return expected >= fewestPatches ? Change::Lost : Change::None;
    }
    if (footprint == 0) {
        return heard >= fewestPatches ? Change::New : Change::None;
    }
    const bool isOff =
        compared >= fewestPatches && std::hypot(shift, deviation) > std::max(10.F, 2.5F * usualDeviation);
    return isOff || isUnrecognisable() ? Change::Moved : Change::None;
}

Square squareOf(const Position& position, double size)
{
    return {static_cast<double>(position.floor), std::floor(position.x / size), std::floor(position.y / size),
            std::round(position.z / size)};
}

Baseline::Baseline(const References& references, double patch)
    : m_patch(patch),
      m_radios(references.scans),
      m_stations(references.positions),
      m_pools(poolsOf(references, m_stations)),
      m_index(m_stations.positions)
{
}

std::optional<Baseline::Expectations> Baseline::expectedOf(Fingerprint scan, const Position& position) const
{
    Expectations expected;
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
    if (expected.empty()) {
        return std::nullopt;
    }
    if (const std::set<uint32_t> radios = m_radios.heardIn(scan); !radios.empty()) {
        std::erase_if(expected,
                      [&](const auto& entry) { return !radios.contains(*m_radios.of(entry.first)); });
    }
    for (auto& [transmitter, sum] : expected) {
        sum = {sum.chance / total, sum.level / sum.chance};
    }
    return expected;
}

std::vector<float> Baseline::sharesOfPatch(std::span<const Position> positions) const
{
    std::map<Square, float> counts;
    for (const Position& position : positions) {
        ++counts[squareOf(position, m_patch)];
    }
    std::vector<float> shares(positions.size());
    std::ranges::transform(positions, shares.begin(),
                           [&](const Position& at) { return 1 / counts[squareOf(at, m_patch)]; });
    return shares;
}

std::vector<Sighting> Baseline::compare(const References& later, size_t transmitterCount) const
{
    std::vector<Sighting> sightings(transmitterCount);
    const std::vector<float> stationShares = sharesOfPatch(m_stations.positions);
    for (size_t station = 0; station < m_pools.size(); ++station) {
        for (const Pool::Sum& sum : m_pools[station].sums) {
            sightings[sum.transmitter].footprint +=
                stationShares[station] * sum.weight / m_pools[station].weight;
        }
    }
    const std::vector<float> shares = sharesOfPatch(later.positions);
    for (size_t row = 0; row < later.size(); ++row) {
        if (const auto expected = expectedOf(later.scans[row], later.positions[row])) {
            addScan(sightings, later.scans[row], *expected, shares[row]);
        }
    }
    setUsualDeviation(sightings);
    return sightings;
}

} // namespace waypost::fusion
