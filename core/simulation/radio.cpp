#include "core/simulation/radio.h"

#include "core/base/hash.h"

#include <fmt/core.h>

namespace waypost {
namespace {

constexpr int wavesPerField = 32;
constexpr double nearestRange = 0.5;       // metres: the far-field law does not hold closer in
constexpr double replacementScatter = 1.5; // metres between an old transmitter and its successor

bool crosses(const RadioWall& wall, const Position& from, const Position& to)
{
    const Metres ray = to.xy() - from.xy();
    if (ray.cross(wall.from - from.xy()) * ray.cross(wall.to - from.xy()) > 0) {
        return false; // wholly to one side, as most walls are
    }
    const Metres span = wall.to - wall.from;
    const double turn = ray.cross(span);
    if (turn == 0) {
        return false;
    }
    const double alongRay = (wall.from - from.xy()).cross(span) / turn;
    const double alongWall = (wall.from - from.xy()).cross(ray) / turn;
    const double height = std::lerp(from.z, to.z, alongRay);
    return alongRay > 0 && alongRay < 1 && alongWall >= 0 && alongWall < 1 && height >= wall.bottom &&
           height < wall.top;
}

/// The power of a steady ray plus complex Gaussian scatter, in dB about its mean.
double riceFading(double riceFactor, Random& random)
{
    const double scatter = std::sqrt(0.5 / (riceFactor + 1));
    const double inPhase = random.normal(std::sqrt(riceFactor / (riceFactor + 1)), scatter);
    const double quadrature = random.normal(0, scatter);
    return 10 * std::log10(inPhase * inPhase + quadrature * quadrature);
}

} // namespace

RadioSimulator::RadioSimulator(RadioSite site) : m_site(std::move(site))
{
    for (const RadioTransmitter& transmitter : m_site.transmitters) {
        m_shadowing.push_back(shadowingOf(transmitter));
    }
}

std::vector<Simulator::Source> RadioSimulator::sources() const
{
    std::vector<Source> list;
    list.reserve(m_site.transmitters.size());
    for (const RadioTransmitter& transmitter : m_site.transmitters) {
        list.push_back({transmitter.id, transmitter.label});
    }
    return list;
}

std::vector<double> RadioSimulator::meanLevels(const Position& at) const
{
    std::vector<double> levels(m_site.transmitters.size());
    for (size_t index = 0; index < levels.size(); ++index) {
        levels[index] = meanLevel(index, at);
    }
    return levels;
}

double RadioSimulator::meanLevel(size_t transmitter, const Position& at) const
{
    const RadioTransmitter& source = m_site.transmitters[transmitter];
    const double range = std::max(distance(source.at, at), nearestRange);
    double level =
        source.power - 10 * m_site.channel.exponent * std::log10(range) - obstruction(source.at, at);
    for (const auto& [frequency, phase, amplitude] : m_shadowing[transmitter]) {
        level +=
            amplitude * std::cos(frequency[0] * at.x + frequency[1] * at.y + frequency[2] * at.z + phase);
    }
    return level;
}

std::vector<Reading> RadioSimulator::scan(std::span<const double> meanLevels, Random& random) const
{
    std::vector<Reading> readings;
    for (uint32_t index = 0; index < meanLevels.size(); ++index) {
        const double level = std::round(meanLevels[index] + riceFading(m_site.channel.riceFactor, random));
        if (level >= m_site.channel.sensitivity) {
            readings.push_back({index, static_cast<float>(level)});
        }
    }
    return readings;
}

void RadioSimulator::drift(double deviation, Random& random)
{
    for (Field& field : m_shadowing) {
        addWaves(field, deviation, random);
    }
}

void RadioSimulator::churn(double chance, Random& random)
{
    for (size_t index = 0; index < m_site.transmitters.size(); ++index) {
        if (random.chance(chance)) {
            RadioTransmitter& transmitter = m_site.transmitters[index];
            transmitter.id = simulatedAddress(random);
            transmitter.at.x += random.normal(0, replacementScatter);
            transmitter.at.y += random.normal(0, replacementScatter);
            m_shadowing[index] = shadowingOf(transmitter);
        }
    }
}

RadioSimulator::Field RadioSimulator::shadowingOf(const RadioTransmitter& transmitter) const
{
    Random random(m_site.seed, stableHash(transmitter.id));
    Field field;
    addWaves(field, m_site.channel.shadowing, random);
    return field;
}

/// Frequencies from a multivariate Cauchy distribution give the correlation exp(−distance / length).
void RadioSimulator::addWaves(Field& field, double deviation, Random& random) const
{
    for (int wave = 0; wave < wavesPerField; ++wave) {
        const double scale = 1 / (m_site.channel.shadowingLength * std::max(std::abs(random.normal()), 1e-6));
        field.push_back({{random.normal(0, scale), random.normal(0, scale), random.normal(0, scale)},
                         random.uniform(0, 2 * std::numbers::pi),
                         deviation * std::sqrt(2.0 / wavesPerField)});
    }
}

double RadioSimulator::obstruction(const Position& from, const Position& to) const
{
    double loss = 0;
    for (const RadioWall& wall : m_site.walls) {
        if (crosses(wall, from, to)) {
            loss += wall.loss;
        }
    }
    for (const double slab : m_site.slabs) {
        loss += (from.z < slab) != (to.z < slab) ? m_site.channel.floorLoss : 0;
    }
    return loss;
}

std::string simulatedAddress(Random& random)
{
    std::string address = "02";
    for (int octet = 0; octet < 5; ++octet) {
        address += fmt::format(":{:02x}", random.below(256));
    }
    return address;
}

} // namespace waypost
