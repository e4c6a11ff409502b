#include "core/numerics/optimisers/pursuit.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <limits>

namespace waypost {

Pursuit::Pursuit(const Objective& objective, const Search& search)
    : m_objective(objective), m_search(search), m_random(search.seed)
{
}

std::vector<Candidate> Pursuit::spread(const std::function<double(size_t, size_t)>& share) const
{
    std::vector<Candidate> population(m_search.population, {m_search.low});
    for (size_t member = 0; member < population.size(); ++member) {
        for (size_t d = 0; d < dimensions(); ++d) {
            population[member].at[d] += share(member, d) * width(d);
        }
    }
    return population;
}

void Pursuit::evaluate(std::span<Candidate> candidates)
{
    parallelBlocks(
        candidates.size(), m_search.concurrent ? 4 : candidates.size(), [&](size_t begin, size_t end) {
            for (Candidate& candidate : candidates.subspan(begin, end - begin)) {
                m_search.task.checkpoint();
                for (size_t d = 0; d < dimensions(); ++d) {
                    candidate.at[d] = std::clamp(candidate.at[d], m_search.low[d], m_search.high[d]);
                }
                candidate.value = std::fmin(m_objective(candidate.at), std::numeric_limits<double>::max());
            }
        });
    const Candidate& least = *std::ranges::min_element(candidates, {}, &Candidate::value);
    if (m_best.at.empty() || least.value < m_best.value) {
        m_best.at = least.at;
        m_best.value = least.value;
    }
}

void Pursuit::endRound(size_t rounds)
{
    m_best.curve.push_back(m_best.value);
    if (m_search.onRound) {
        m_search.onRound(m_best.value);
    }
    m_search.task.progress(
        std::min(1.0, static_cast<double>(m_best.curve.size()) / static_cast<double>(rounds)));
}

Minimum minimise(Optimiser optimiser, const Objective& objective, const Search& search)
{
    Pursuit pursuit(objective, search);
    switch (optimiser) {
    case Optimiser::Brent:
        descendByBrent(pursuit);
        break;
    case Optimiser::Gwo:
    case Optimiser::Igwo:
    case Optimiser::Cgwo:
        huntWithWolves(pursuit, optimiser);
        break;
    case Optimiser::Ga:
        evolve(pursuit);
        break;
    case Optimiser::Foa:
        swarmWithFlies(pursuit);
        break;
    }
    return pursuit.best();
}

} // namespace waypost
