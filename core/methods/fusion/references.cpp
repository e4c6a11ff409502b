#include "core/methods/fusion/references.h"

#include "core/base/parallel.h"
#include "core/methods/common/ballot.h"
#include "core/numerics/levels.h"
#include "core/site/places.h"

namespace waypost::fusion {
namespace {

Pool poolOf(const References& references, std::span<const uint32_t> rows)
{
    // Scans of one place share their errors: n of them count as n^¼.
    const float discount = std::pow(static_cast<float>(rows.size()), -0.75F);
    Pool pool;
    std::vector<Pool::Sum> readings;
    for (const uint32_t row : rows) {
        const float weight = discount * references.weights[row];
        pool.weight += weight;
        for (const auto [transmitter, level] : references.scans[row]) {
            readings.push_back({transmitter, weight, weight * level});
        }
    }
    std::ranges::stable_sort(readings, {}, &Pool::Sum::transmitter);
    for (const Pool::Sum& reading : readings) {
        if (pool.sums.empty() || pool.sums.back().transmitter != reading.transmitter) {
            pool.sums.push_back({reading.transmitter});
        }
        pool.sums.back().weight += reading.weight;
        pool.sums.back().level += reading.level;
    }
    return pool;
}

} // namespace

bool areTransmitters(std::span<const uint32_t> numbers, size_t transmitterCount)
{
    return std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end() &&
           (numbers.empty() || numbers.back() < transmitterCount);
}

Contrast::Contrast(const Fingerprints& scans, SignalUnit unit) : m_unit(unit)
{
    std::vector<float> levels;
    levels.reserve(scans.readings().size());
    for (const Reading& reading : scans.readings()) {
        levels.push_back(decibels(reading.level, unit));
    }
    if (unit == SignalUnit::Dbm) {
        const auto weak = levels.begin() + std::ssize(levels) / 50;
        std::ranges::nth_element(levels, weak);
        m_weak = *weak;
        return;
    }
    constexpr float widest = 30; // dB; below that a photodiode is in the dark
    const auto [weakest, strongest] = std::ranges::minmax(levels);
    m_weak = std::max(weakest, strongest - widest);
    m_gain = 100 / std::max(strongest - m_weak, 1.F);
}

std::vector<Reading> Contrast::operator()(Fingerprint scan) const
{
    std::vector<Reading> levels(scan.begin(), scan.end());
    for (Reading& reading : levels) {
        reading.level = bounded(m_gain * (decibels(reading.level, m_unit) - m_weak));
    }
    return levels;
}

Fingerprints Contrast::operator()(const Fingerprints& scans) const
{
    Fingerprints levels;
    for (size_t row = 0; row < scans.size(); ++row) {
        levels.append((*this)(scans[row]));
    }
    return levels;
}

bool Contrast::isValid() const
{
    return m_unit <= SignalUnit::Linear && std::isfinite(m_weak) && m_gain >= 1 && m_gain <= 100;
}

void References::append(Fingerprint scan, const Position& position, float weight)
{
    scans.append(scan);
    positions.push_back(position);
    weights.push_back(weight);
}

void References::append(const References& other)
{
    for (size_t row = 0; row < other.size(); ++row) {
        append(other.scans[row], other.positions[row], other.weights[row]);
    }
}

bool References::isValid(const Frame& frame, size_t transmitterCount) const
{
    const auto isLevel = [](Reading reading) { return reading.level == Contrast::bounded(reading.level); };
    return positions.size() == size() && weights.size() == size() && areValid(positions, frame) &&
           scans.isValid(transmitterCount) && std::ranges::all_of(scans.readings(), isLevel) &&
           std::ranges::all_of(weights,
                               [](float weight) { return weight >= leastReferenceWeight && weight <= 1; }) &&
           std::ranges::all_of(positions, isWithinFrame);
}

std::vector<uint8_t> heardIn(const References& references, size_t transmitterCount)
{
    std::vector<uint8_t> isHeard(transmitterCount);
    for (const Reading& reading : references.scans.readings()) {
        isHeard[reading.transmitter] = 1;
    }
    return isHeard;
}

References surveyOf(const TrainingSet& set, const Contrast& contrast)
{
    return {contrast(set.scans), set.positions, std::vector<float>(set.scans.size(), 1)};
}

Stations::Stations(std::span<const Position> scanPositions)
{
    Places places = groupByPlace(scanPositions);
    positions = std::move(places.positions);
    rows.resize(size());
    for (uint32_t row = 0; row < scanPositions.size(); ++row) {
        rows[places.ofScan[row]].push_back(row);
    }
}

std::vector<Pool> poolsOf(const References& references, const Stations& stations)
{
    std::vector<Pool> pools(stations.size());
    parallelFor(pools.size(),
                [&](size_t station) { pools[station] = poolOf(references, stations.rows[station]); });
    return pools;
}

} // namespace waypost::fusion
