#include "core/simulation/light.h"

#include <fmt/core.h>

namespace waypost {
namespace {

using std::numbers::pi;

constexpr double microwatt = 1e-6;
constexpr double photodiodeArea = 1e-4; // m²
constexpr int patchesPerSide = 10;
/// The deviation of a Gaussian sample's mean, less a tenth at each end, over that of its plain mean.
constexpr double trimmingCost = 1.03;

/// The share of a first-order Lambertian source's power on each square metre: (m + 1)/(2πd²)·cos φ·cos ψ.
double lambertian(double range, double cosineOut, double cosineIn)
{
    return cosineOut > 0 && cosineIn > 0 ? cosineOut * cosineIn / (pi * range * range) : 0;
}

double cosineFromWall(const Position& centre, Metres normal, const Position& to)
{
    return ((to.x - centre.x) * normal.x + (to.y - centre.y) * normal.y) / distance(centre, to);
}

} // namespace

double photodiodeNoise(double microwatts)
{
    constexpr double charge = 1.602176634e-19;
    constexpr double thermalEnergy = 1.380649e-23 * 295;
    constexpr double responsivity = 0.54;
    constexpr double bandwidth = 100e6;
    constexpr double backgroundCurrent = 5100e-6;
    constexpr double capacitance = 112e-8 * photodiodeArea; // 112 pF/cm²
    constexpr double voltageGain = 10;
    constexpr double transconductance = 30e-3;
    constexpr double channelNoiseFactor = 1.5;
    constexpr double i2 = 0.562; // noise-bandwidth factors
    constexpr double i3 = 0.0868;

    const double shot =
        2 * charge * bandwidth * (responsivity * microwatts * microwatt + backgroundCurrent * i2);
    const double feedback = 8 * pi * thermalEnergy / voltageGain * capacitance * i2 * bandwidth * bandwidth;
    const double channel = 16 * pi * pi * thermalEnergy * channelNoiseFactor / transconductance *
                           capacitance * capacitance * i3 * bandwidth * bandwidth * bandwidth;
    return std::sqrt(shot + feedback + channel) / responsivity / microwatt;
}

LightSimulator::LightSimulator(LightSite site)
    : m_site(std::move(site)), m_leastCosine(std::cos(m_site.fieldOfView * pi / 180))
{
    if (m_site.reflectance > 0 && !m_site.leds.empty()) {
        const auto [low, high] = m_site.room;
        addWall(low, {high.x, low.y});
        addWall({high.x, low.y}, high);
        addWall(high, {low.x, high.y});
        addWall({low.x, high.y}, low);
    }
}

std::vector<Simulator::Source> LightSimulator::sources() const
{
    std::vector<Source> list;
    for (size_t led = 1; led <= m_site.leds.size(); ++led) {
        for (size_t photodiode = 1; photodiode <= m_site.photodiodes.size(); ++photodiode) {
            list.push_back({fmt::format("led{}/pd{}", led, photodiode)});
        }
    }
    return list;
}

std::vector<double> LightSimulator::meanLevels(const Position& at) const
{
    const size_t stride = m_site.photodiodes.size();
    std::vector<double> levels(m_site.leds.size() * stride);
    for (size_t index = 0; index < stride; ++index) {
        const Metres spot = at.xy() + m_site.photodiodes[index];
        const Position photodiode{spot.x, spot.y, at.z};
        for (size_t led = 0; led < m_site.leds.size(); ++led) {
            const Position& source = m_site.leds[led];
            const double cosine = (source.z - at.z) / distance(source, photodiode);
            levels[led * stride + index] = m_site.power * gain(source, cosine, photodiode) / microwatt;
        }
        for (const auto& [centre, normal, watts] : m_patches) {
            const double share = gain(centre, cosineFromWall(centre, normal, photodiode), photodiode);
            for (size_t led = 0; led < watts.size(); ++led) {
                levels[led * stride + index] += watts[led] * share / microwatt;
            }
        }
    }
    return levels;
}

std::vector<Reading> LightSimulator::scan(std::span<const double> meanLevels, Random& random) const
{
    // The trimmed mean of many Gaussian readings is itself Gaussian, so one draw stands for them all.
    const double averaging =
        m_site.readingsPerScan > 1 ? trimmingCost / std::sqrt(m_site.readingsPerScan) : 1;
    const double ambient = random.normal(0, m_site.ambientSwing);
    std::vector<Reading> readings;
    for (uint32_t index = 0; index < meanLevels.size(); ++index) {
        const double mean = meanLevels[index];
        const double level = random.normal(mean + ambient, averaging * photodiodeNoise(mean));
        if (mean > 0 && level > 0) {
            readings.push_back({index, static_cast<float>(level)});
        }
    }
    return readings;
}

/// The room lies to the left of `from` to `to`.
void LightSimulator::addWall(Metres from, Metres to)
{
    const Metres step = (to - from) * (1.0 / patchesPerSide);
    const Metres normal = Metres{-step.y, step.x} * (1 / step.length());
    const double rise = m_site.leds.front().z / patchesPerSide;
    for (int column = 0; column < patchesPerSide; ++column) {
        const Metres foot = from + step * (column + 0.5);
        for (int row = 0; row < patchesPerSide; ++row) {
            Patch patch{{foot.x, foot.y, rise * (row + 0.5)}, normal};
            for (const Position& led : m_site.leds) {
                const double range = distance(led, patch.centre);
                const double density = lambertian(range, (led.z - patch.centre.z) / range,
                                                  cosineFromWall(patch.centre, normal, led));
                patch.watts.push_back(m_site.power * density * step.length() * rise * m_site.reflectance);
            }
            m_patches.push_back(std::move(patch));
        }
    }
}

double LightSimulator::gain(const Position& source, double cosineAtSource, const Position& photodiode) const
{
    const double range = distance(source, photodiode);
    const double cosine = (source.z - photodiode.z) / range;
    return cosine >= m_leastCosine ? photodiodeArea * lambertian(range, cosineAtSource, cosine) : 0;
}

} // namespace waypost
