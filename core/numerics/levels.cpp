#include "core/numerics/levels.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace waypost {

float decibels(float level, SignalUnit unit)
{
    return unit == SignalUnit::Dbm ? level
                                   : 10 * std::log10(std::max(level, std::numeric_limits<float>::min()));
}

LevelScale::LevelScale(const Fingerprints& scans, SignalUnit unit, Representation representation,
                       bool unitLength)
    : m_unit(unit), m_representation(representation), m_unitLength(unitLength)
{
    if (scans.readings().empty()) {
        return;
    }
    // One reading of a photodiode in the dark must not flatten all the others.
    const float widest = unit == SignalUnit::Linear ? 50 : 200;
    const auto [weakest, strongest] = std::ranges::minmax(scans.readings(), {}, &Reading::level);
    const float top = decibels(strongest.level, unit);
    m_range = std::min(top - decibels(weakest.level, unit), widest) + 1;
    m_silence = top - m_range;
}

void LevelScale::convert(Fingerprint scan, std::vector<Reading>& features) const
{
    constexpr float decibelsPerFold = 24;
    constexpr float mostShare = 2; // keeps an absurd level from overflowing
    const float exponentialTop = std::expm1(m_range / decibelsPerFold);
    features.clear();
    float squares = 0;
    for (const Reading& reading : scan) {
        float value = std::clamp((decibels(reading.level, m_unit) - m_silence) / m_range, 0.F, mostShare);
        if (m_representation == Representation::Exponential) {
            value = (std::exp(value * m_range / decibelsPerFold) - 1) / exponentialTop;
        } else if (m_representation == Representation::Powed) {
            value = std::pow(value, std::numbers::e_v<float>);
        }
        if (value * value > 0) {
            features.push_back({reading.transmitter, value});
            squares += value * value;
        }
    }
    if (m_unitLength) {
        for (Reading& feature : features) {
            feature.level /= std::sqrt(squares);
        }
    }
}

std::vector<Reading> LevelScale::operator()(Fingerprint scan) const
{
    std::vector<Reading> features;
    features.reserve(scan.size());
    convert(scan, features);
    return features;
}

Fingerprints LevelScale::operator()(const Fingerprints& scans) const
{
    Fingerprints converted;
    converted.reserve(scans.size(), scans.readings().size());
    std::vector<Reading> features;
    for (size_t row = 0; row < scans.size(); ++row) {
        convert(scans[row], features);
        converted.append(features);
    }
    return converted;
}

bool LevelScale::isValid() const
{
    return m_unit <= SignalUnit::Linear && m_representation <= Representation::Powed &&
           std::isfinite(m_silence) && m_range >= 1 && m_range < 256;
}

} // namespace waypost
