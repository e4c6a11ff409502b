#include "core/tracking/cloud.h"

#include "core/site/ground.h"
#include "core/site/survey_density.h"

#include <array>
#include <numeric>
#include <utility>

namespace waypost::tracking {
namespace {

// Deviations, for a step of 0.7 m.
constexpr float strideDeviation = 0.06F;
constexpr float headingDeviation = 0.24F; // radians
constexpr double stepDeviation = 0.22;    // m
constexpr double errorSteps = 50;         // how long errors of stride and heading last

// What is left of a particle's weight. Plans are wrong in places, and people enter shops.
constexpr double entering = 0.4;
constexpr double stepIndoors = 0.33;
constexpr double startIndoors = 0.3;

/// Four standard normal numbers for the price of one draw.
std::array<float, 4> fourNormals(Random& random)
{
    static const std::vector<float> table = [] {
        std::vector<float> normals;
        for (Random source(1); normals.size() < 4096;) {
            const auto normal = static_cast<float>(source.normal());
            normals.insert(normals.end(), {normal, -normal});
        }
        return normals;
    }();
    const uint64_t bits = random.next();
    return {table[bits & 4095], table[bits >> 12 & 4095], table[bits >> 24 & 4095], table[bits >> 36 & 4095]};
}

/// Weiszfeld's iteration for the geometric median, which has the least expected error.
Spread spreadOf(std::span<const Metres> spots, std::span<const double> weights)
{
    Metres middle;
    for (size_t i = 0; i < spots.size(); ++i) {
        middle = middle + spots[i] * weights[i];
    }
    double meanDistance = 0;
    for (int round = 0; round < 2; ++round) {
        Metres pull;
        double total = 0;
        meanDistance = 0;
        for (size_t i = 0; i < spots.size(); ++i) {
            if (weights[i] > 0) {
                const Metres offset = spots[i] - middle;
                const double distance = offset.length();
                const double share = weights[i] / (distance + 0.5);
                pull = pull + offset * share;
                total += share;
                meanDistance += weights[i] * distance;
            }
        }
        middle = middle + pull * (1 / total);
    }
    constexpr double rayleighRatio = 1.71; // the 90th percentile over the mean
    return {middle, rayleighRatio * meanDistance};
}

double keptByWalls(const Ground& ground, Metres from, Metres to)
{
    if (ground.isClear(from, to)) {
        return 1;
    }
    return ground.isOpen(from) ? entering * stepIndoors : ground.isOpen(to) ? 1 : stepIndoors;
}

} // namespace

Cloud::Cloud(size_t count, const Evidence& evidence, const Ground& ground)
{
    // Roberts's sequence spreads them evenly, under the heavy-tailed density (1 + d²/r²)⁻², which the
    // weights then divide out.
    for (double draw = 1; m_spots.size() < count; ++draw) {
        const double inner = 0.98 * std::fmod(draw * 0.7548776662, 1);
        const double distance = *evidence.fix.radius * std::sqrt(inner / (1 - inner));
        const Metres spot = evidence.fix.position.xy() + directionOf(360 * draw * 0.5698402910) * distance;
        if (!ground.isKnown() || ground.isOpen(spot) || m_random.chance(startIndoors)) {
            const auto normals = fourNormals(m_random);
            m_spots.push_back(spot);
            m_weights.push_back(1 / ((1 - inner) * (1 - inner)));
            m_particles.push_back({strideDeviation * normals[0], headingDeviation * normals[1]});
        }
    }
}

void Cloud::step(Metres counted, const Ground& ground)
{
    const double steps = counted.length() / 0.7;
    const auto kept = static_cast<float>(std::exp(-steps / errorSteps));
    const float fresh = std::sqrt(1 - kept * kept);
    const double jitter = stepDeviation * std::sqrt(steps);
    const Metres right{counted.y, -counted.x};
    for (size_t i = 0; i < m_spots.size(); ++i) {
        const auto normals = fourNormals(m_random);
        Particle& particle = m_particles[i];
        particle.longer = kept * particle.longer + fresh * strideDeviation * normals[0];
        particle.aside = kept * particle.aside + fresh * headingDeviation * normals[1];
        const Metres from = m_spots[i];
        m_spots[i] = from + counted * (1 + particle.longer) + right * particle.aside +
                     Metres{normals[2], normals[3]} * jitter;
        if (ground.isKnown()) {
            m_weights[i] *= keptByWalls(ground, from, m_spots[i]);
        }
    }
    renew();
}

void Cloud::atCorner(Metres offset, std::span<const Metres> corners)
{
    constexpr double cornerDeviation = 0.75; // m
    // How much likelier a turn is, at a corner and far from any, for such a walker than for another.
    constexpr double atCorner = 7;
    constexpr double elsewhere = 0.3;
    const Spread cloud = spread();
    std::vector<Metres> near;
    for (const Metres corner : corners) {
        if ((corner - offset - cloud.middle).length() < 2 * cloud.radius + 3 * cornerDeviation) {
            near.push_back(corner - offset);
        }
    }
    for (size_t i = 0; i < m_spots.size() && !near.empty(); ++i) {
        double nearest = 25 * cornerDeviation * cornerDeviation;
        for (const Metres corner : near) {
            nearest = std::min(nearest, (corner - m_spots[i]).dot(corner - m_spots[i]));
        }
        float& cornering = m_particles[i].cornering;
        const double ifCornering =
            cornering * (elsewhere + atCorner * std::exp(-nearest / (2 * cornerDeviation * cornerDeviation)));
        const double likelihood = ifCornering + 1 - cornering;
        m_weights[i] *= likelihood;
        cornering = static_cast<float>(std::clamp(ifCornering / likelihood, 0.02, 0.98));
    }
}

void Cloud::spareNarrows(double walked, const Ground& ground)
{
    constexpr double reach = 2.5;
    constexpr double gainPerMetre = 0.45;
    constexpr int probes = 8;
    std::array<Metres, probes> offsets;
    std::array<double, probes + 1> gains{1};
    for (int probe = 0; probe < probes; ++probe) {
        const double share = (probe + 1.0) / probes;
        offsets[probe] = directionOf(360 * share) * (probe % 2 == 0 ? reach : reach / 2);
        gains[probe + 1] = std::pow(1 + gainPerMetre * std::sqrt(share), std::min(walked, 4.0));
    }
    for (size_t i = 0; i < m_spots.size(); ++i) {
        if (ground.isOpen(m_spots[i])) {
            m_weights[i] *= gains[std::ranges::count_if(
                offsets, [&](Metres offset) { return !ground.isOpen(m_spots[i] + offset); })];
        }
    }
}

void Cloud::shuffle(double seconds)
{
    const double jitter = 0.25 * std::sqrt(seconds);
    for (Metres& spot : m_spots) {
        const auto normals = fourNormals(m_random);
        spot = spot + Metres{normals[0], normals[1]} * jitter;
    }
}

void Cloud::weigh(const Evidence& evidence, double width, double trust, const SurveyDensity& density)
{
    // A belief leans to where the survey is thick, which a walker does not: that is divided out.
    constexpr double thinSurvey = 0.4;
    const auto falloff = static_cast<float>(1 / (width * width));
    for (size_t i = 0; i < m_spots.size(); ++i) {
        const Metres offset = m_spots[i] - evidence.fix.position.xy();
        float likelihood = 1e-12F;
        for (const auto [x, y, share] : evidence.lumps) {
            const float across = static_cast<float>(offset.x) - x;
            const float up = static_cast<float>(offset.y) - y;
            const float root = 1 + (across * across + up * up) * falloff;
            likelihood += share / (root * root);
        }
        const auto surveyed = static_cast<float>(thinSurvey + density.at(m_spots[i]));
        m_weights[i] *= std::pow(likelihood / surveyed, static_cast<float>(trust));
    }
    renew();
}

/// Scales the weights to sum to 1. Once a few have most of it, draws the particles afresh, systematically.
void Cloud::renew()
{
    const double scale = 1 / std::accumulate(m_weights.begin(), m_weights.end(), 0.0);
    double squares = 0;
    for (double& weight : m_weights) {
        weight *= scale;
        squares += weight * weight;
    }
    const double even = 1 / static_cast<double>(m_spots.size());
    if (squares < 2 * even) {
        return;
    }
    const std::vector<Metres> spots = m_spots;
    const std::vector<Particle> particles = m_particles;
    double owed = m_random.uniform() * even - m_weights[0];
    for (size_t i = 0, parent = 0; i < spots.size(); ++i, owed += even) {
        while (owed > 0 && parent + 1 < spots.size()) {
            owed -= m_weights[++parent];
        }
        m_spots[i] = spots[parent];
        m_particles[i] = particles[parent];
    }
    std::ranges::fill(m_weights, even);
}

Spread Cloud::spread() const
{
    return spreadOf(m_spots, m_weights);
}

void Cloud::remember()
{
    Moment& moment = m_moments.emplace_back(Moment{m_spots, std::vector<uint32_t>(m_spots.size())});
    for (uint32_t i = 0; i < m_particles.size(); ++i) {
        moment.ancestors[i] = std::exchange(m_particles[i].ancestor, i);
    }
}

std::vector<Spread> Cloud::recall(size_t count)
{
    // A particle of the past counts as much as its descendants do now.
    std::vector<double> weights(m_spots.size());
    for (size_t i = 0; i < m_particles.size(); ++i) {
        weights[m_particles[i].ancestor] += m_weights[i];
    }
    std::vector<Spread> spreads(count);
    for (size_t moment = m_moments.size(); moment-- > 0;) {
        if (moment < count) {
            spreads[moment] = spreadOf(m_moments[moment].spots, weights);
        }
        std::vector<double> earlier(weights.size());
        for (size_t i = 0; i < weights.size(); ++i) {
            earlier[m_moments[moment].ancestors[i]] += weights[i];
        }
        weights = std::move(earlier);
    }
    m_moments.erase(m_moments.begin(), m_moments.begin() + static_cast<ptrdiff_t>(count));
    return spreads;
}

} // namespace waypost::tracking
