#include "core/numerics/optimisers/pursuit.h"

#include <algorithm>

namespace waypost {
namespace {

constexpr size_t leaderCount = 3;

/// frac(i·eᵈ), for i and d from 1. A large eᵈ has no fraction left in a double, so after 20 dimensions
/// the powers start again, times a square root that keeps them apart.
double goodPoint(size_t member, size_t dimension)
{
    constexpr size_t powers = 20;
    const auto [lap, power] = std::pair(dimension / powers, dimension % powers);
    const double step = std::exp(static_cast<double>(power + 1)) * std::sqrt(static_cast<double>(lap + 1));
    return std::fmod(static_cast<double>(member + 1) * std::fmod(step, 1), 1);
}

std::vector<Candidate> firstPack(Pursuit& pursuit, Optimiser variant)
{
    Random& random = pursuit.random();
    if (variant == Optimiser::Igwo) {
        return pursuit.spread(goodPoint);
    }
    if (variant == Optimiser::Gwo) {
        return pursuit.spread([&](size_t, size_t) { return random.uniform(); });
    }
    std::vector<double> chaos(pursuit.dimensions());
    std::ranges::generate(chaos, [&] { return random.uniform(0.01, 0.99); });
    return pursuit.spread([&](size_t, size_t d) { return chaos[d] *= 4 * (1 - chaos[d]); });
}

/// The coefficient a, which falls from 2 to 0 as `done` goes from 0 to 1.
double reachAt(double done, Optimiser variant)
{
    constexpr double mu = 300;
    constexpr double k = 1.5;
    if (variant == Optimiser::Igwo) {
        return 2 * std::log1p(mu * (1 - done)) / std::log1p(mu);
    }
    return variant == Optimiser::Cgwo ? 1 + std::cos(std::numbers::pi * std::pow(done, k)) : 2 * (1 - done);
}

/// The leaders are the best spots ever seen. Past the pack's size, the last one repeats.
void promote(std::span<const Candidate> pack, std::vector<Candidate>& leaders)
{
    leaders.insert(leaders.end(), pack.begin(), pack.end());
    std::ranges::stable_sort(leaders, {}, &Candidate::value);
    leaders.resize(leaderCount, leaders.back());
}

std::array<double, leaderCount> sayOf(std::span<const Candidate> leaders, Optimiser variant)
{
    // An objective may be negative, where 1 / error would mean nothing.
    const double base = std::min(leaders.front().value, 0.0);
    std::array<double, leaderCount> say{};
    double total = 0;
    for (size_t l = 0; l < leaderCount; ++l) {
        total += say[l] = variant == Optimiser::Igwo ? 1 / (leaders[l].value - base + 1e-30) : 1;
    }
    for (double& share : say) {
        share /= total;
    }
    return say;
}

void closeIn(Candidate& wolf, std::span<const Candidate> leaders, std::span<const double> say, double reach,
             Random& random)
{
    for (size_t d = 0; d < wolf.at.size(); ++d) {
        double next = 0;
        for (size_t l = 0; l < leaderCount; ++l) {
            const double a = random.uniform(-reach, reach);
            const double c = random.uniform(0, 2);
            next += say[l] * (leaders[l].at[d] - a * std::abs(c * leaders[l].at[d] - wolf.at[d]));
        }
        wolf.at[d] = next;
    }
}

/// X·(1 + Cauchy): mostly near, now and then far.
Candidate mutantOf(Candidate leader, Random& random)
{
    for (double& x : leader.at) {
        x *= 1 + std::tan(std::numbers::pi * (random.uniform() - 0.5));
    }
    return leader;
}

} // namespace

void huntWithWolves(Pursuit& pursuit, Optimiser variant)
{
    const size_t rounds = pursuit.search().rounds;
    std::vector<Candidate> pack = firstPack(pursuit, variant);
    std::vector<Candidate> leaders;
    for (size_t round = 0; round < rounds; ++round) {
        if (round > 0) {
            const double reach = reachAt(static_cast<double>(round) / static_cast<double>(rounds), variant);
            const auto say = sayOf(leaders, variant);
            for (Candidate& wolf : pack) {
                closeIn(wolf, leaders, say, reach, pursuit.random());
            }
        }
        pursuit.evaluate(pack);
        promote(pack, leaders);
        if (variant == Optimiser::Cgwo) {
            std::array mutant{mutantOf(leaders.front(), pursuit.random())};
            pursuit.evaluate(mutant);
            promote(mutant, leaders);
        }
        pursuit.endRound(rounds);
    }
}

} // namespace waypost
