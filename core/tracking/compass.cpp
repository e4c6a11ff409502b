#include "core/tracking/compass.h"

namespace waypost::tracking {

void Compass::add(const Step& step)
{
    if (m_lastFix) {
        m_counted += std::polar<double>(step.length, step.heading * radiansPerDegree);
    }
}

void Compass::add(const Evidence& evidence)
{
    constexpr double pathSeconds = 15;
    constexpr double errorSeconds = 10; // about as long as a fix's error lasts
    constexpr double memorySeconds = 60;
    constexpr double countingError = 0.5; // as a radius, over the distance counted

    const Metres fix = evidence.fix.position.xy();
    const Metres moved = fix - m_lastFix.value_or(fix);
    m_lastFix = fix;
    m_seen += std::complex(moved.y, moved.x);

    const double counted = std::norm(m_counted);
    const double variance = std::pow(*evidence.fix.radius, 2) + countingError * countingError * counted;
    const double span = std::min(evidence.seconds, errorSeconds);
    // A leap of the fixes is no part of the walk.
    const double leap = std::max(1.0, std::norm(m_seen) / (4 * (counted + variance)));
    const double weight = 2 * std::numbers::ln10 * span / errorSeconds / variance / leap;
    // Standing teaches nothing, so it makes nothing be forgotten.
    const double kept = std::exp(-span / memorySeconds * std::min(counted / variance, 1.0));
    m_product = kept * m_product + weight * std::conj(m_counted) * m_seen;
    m_squares = kept * m_squares + weight * counted;

    const double recent = std::exp(-span / pathSeconds);
    m_counted *= recent;
    m_seen *= recent / std::sqrt(leap);
}

std::optional<double> Compass::north(std::optional<double> surveyed) const
{
    constexpr double sure = 4;
    constexpr double overruling = 6;
    constexpr double leastStride = 0.35;
    const double concentration = std::abs(m_product);
    if (m_squares > 3 * sure && concentration < leastStride * m_squares) {
        return std::nullopt;
    }
    const double seen = std::arg(m_product) / radiansPerDegree;
    if (surveyed && concentration * (1 - std::cos((seen - *surveyed) * radiansPerDegree)) < overruling) {
        return surveyed;
    }
    return surveyed || concentration >= sure ? std::optional(seen) : std::nullopt;
}

} // namespace waypost::tracking
