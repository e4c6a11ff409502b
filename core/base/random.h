#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace waypost {

/// SplitMix64 with its own distributions: the standard ones differ between libraries, and a seed
/// must mean the same everywhere.
class Random {
public:
    /// Each `stream` of one seed is independent: give each tree, scan or transmitter its own.
    explicit Random(uint64_t seed, uint64_t stream = 0) : m_state(mix(mix(seed + golden) + stream)) {}

    uint64_t next() { return mix(m_state += golden); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// In [0, count).
    size_t below(size_t count) { return static_cast<size_t>(uniform() * static_cast<double>(count)); }
    bool chance(double probability) { return uniform() < probability; }

    /// Box-Muller.
    double normal(double mean = 0, double deviation = 1)
    {
        const double length = std::sqrt(-2 * std::log(1 - uniform()));
        return mean + deviation * length * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class Range>
    void shuffle(Range& items)
    {
        for (size_t i = items.size(); i > 1; --i) {
            std::swap(items[i - 1], items[below(i)]);
        }
    }

private:
    static constexpr uint64_t golden = 0x9e3779b97f4a7c15;

    static uint64_t mix(uint64_t z)
    {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    uint64_t m_state;
};

} // namespace waypost
