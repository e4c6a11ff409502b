#include "core/site/pedometer.h"

namespace waypost {
namespace {

constexpr double standardGravity = 9.81;

/// Where the phone points, east and north. Its top alone would be lost when it is held upright, so the
/// direction square to its sideways axis is added.
Metres pointingOf(const SensorSample& rotation)
{
    const auto [time, x, y, z] = rotation;
    const double w = std::sqrt(std::max(0.0, 1 - x * x - y * y - z * z));
    const Metres top{2 * (x * y - z * w), 1 - 2 * (x * x + z * z)};
    const Metres right{1 - 2 * (y * y + z * z), 2 * (x * y + z * w)};
    return top + Metres{-right.y, right.x};
}

/// Finds footfalls in the body's bounce: the acceleration's size, less gravity and jitter.
class Footfalls {
public:
    /// The bounce from trough to crest, if this sample ends a footfall.
    std::optional<double> add(const SensorSample& sample)
    {
        constexpr double jitterTime = 50; // ms, as all times here
        constexpr double gravityTime = 2000;
        constexpr double leastCrest = 0.5;
        constexpr Timestamp quickestStep = 280;

        const auto elapsed = static_cast<double>(sample.time - m_time.value_or(sample.time));
        m_time = sample.time;
        const auto follow = [elapsed](double& value, double target, double time) {
            value = std::lerp(target, value, std::exp(-elapsed / time));
        };
        follow(m_rough, std::min(std::hypot(sample.x, sample.y, sample.z), 4 * standardGravity), jitterTime);
        follow(m_smooth, m_rough, jitterTime);
        follow(m_gravity, m_smooth, gravityTime);

        const double bounce = m_smooth - m_gravity;
        m_crest = std::max(m_crest, bounce);
        m_trough = std::min(m_trough, bounce);
        if (m_crest < leastCrest || bounce > 0) {
            return std::nullopt;
        }
        const double swing = m_crest - m_trough;
        m_crest = m_trough = 0;
        if (m_lastFall && sample.time - *m_lastFall < quickestStep) {
            return std::nullopt;
        }
        m_lastFall = sample.time;
        return swing;
    }

private:
    std::optional<Timestamp> m_time;
    std::optional<Timestamp> m_lastFall;
    double m_rough = standardGravity;
    double m_smooth = standardGravity;
    double m_gravity = standardGravity;
    double m_crest = 0;
    double m_trough = 0;
};

/// Weinberg's rule: a longer step bounces more.
double stepLengthOf(double swing)
{
    return 0.45 * std::pow(swing, 0.25);
}

} // namespace

std::vector<Step> countSteps(std::span<const SensorSample> accelerations,
                             std::span<const SensorSample> rotations)
{
    constexpr Timestamp longestStep = 800;
    std::vector<Step> steps;
    Footfalls footfalls;
    for (const SensorSample& sample : accelerations) {
        const std::optional<double> swing = footfalls.add(sample);
        if (!swing) {
            continue;
        }
        const auto after = [&](Timestamp time) {
            return std::ranges::upper_bound(rotations, time, {}, &SensorSample::time);
        };
        const auto end = after(sample.time);
        if (end == rotations.begin()) {
            continue;
        }
        // The phone sways, so its direction is averaged over the step.
        const Timestamp earliest = sample.time - longestStep;
        const Timestamp start = steps.empty() ? earliest : std::max(earliest, steps.back().time);
        Metres pointing;
        for (auto rotation = std::min(after(start), end - 1); rotation != end; ++rotation) {
            pointing = pointing + pointingOf(*rotation);
        }
        steps.push_back(
            {sample.time, static_cast<float>(headingOf(pointing)), static_cast<float>(stepLengthOf(*swing))});
    }
    return steps;
}

} // namespace waypost
