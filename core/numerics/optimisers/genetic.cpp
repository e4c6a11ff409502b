#include "core/numerics/optimisers/pursuit.h"

#include <algorithm>

namespace waypost {
namespace {

const Candidate& tournament(std::span<const Candidate> population, Random& random)
{
    const Candidate& first = population[random.below(population.size())];
    const Candidate& second = population[random.below(population.size())];
    return second.value < first.value ? second : first;
}

/// Blend crossover (BLX-½), then Gaussian mutation of about one gene in five children.
Candidate childOf(const Candidate& mother, const Candidate& father, Pursuit& pursuit)
{
    constexpr double crossoverRate = 0.9;
    constexpr double mutationRate = 0.2;
    constexpr double mutationShare = 0.1; // of the box's width
    Random& random = pursuit.random();
    Candidate child = mother;
    if (random.chance(crossoverRate)) {
        for (size_t d = 0; d < child.at.size(); ++d) {
            child.at[d] += random.uniform(-0.5, 1.5) * (father.at[d] - mother.at[d]);
        }
    }
    if (random.chance(mutationRate)) {
        const size_t d = random.below(child.at.size());
        child.at[d] += random.normal(0, mutationShare * pursuit.width(d));
    }
    return child;
}

} // namespace

void evolve(Pursuit& pursuit)
{
    Random& random = pursuit.random();
    std::vector<Candidate> population = pursuit.spread([&](size_t, size_t) { return random.uniform(); });
    for (size_t round = 0; round < pursuit.search().rounds; ++round) {
        if (round > 0) {
            std::vector<Candidate> children{{pursuit.best().at}}; // the best always survives
            while (children.size() < population.size()) {
                const Candidate& mother = tournament(population, random);
                children.push_back(childOf(mother, tournament(population, random), pursuit));
            }
            population = std::move(children);
        }
        pursuit.evaluate(population);
        pursuit.endRound(pursuit.search().rounds);
    }
}

} // namespace waypost
