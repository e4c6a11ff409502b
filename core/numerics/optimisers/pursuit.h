#pragma once

#include "core/base/random.h"
#include "core/numerics/optimiser.h"

namespace waypost {

struct Candidate {
    std::vector<double> at;
    double value = 0;
};

/// What every optimiser does alike: keep to the box, evaluate, remember the best, and report.
class Pursuit {
public:
    Pursuit(const Objective& objective, const Search& search);

    const Search& search() const { return m_search; }
    const Minimum& best() const { return m_best; }
    Random& random() { return m_random; }
    size_t dimensions() const { return m_search.low.size(); }
    double width(size_t dimension) const { return m_search.high[dimension] - m_search.low[dimension]; }

    /// A population at `share(member, dimension)` of the way across the box, not yet evaluated.
    std::vector<Candidate> spread(const std::function<double(size_t, size_t)>& share) const;
    /// Moves each into the box, and gives it its value.
    void evaluate(std::span<Candidate> candidates);
    void endRound(size_t rounds);

private:
    const Objective& m_objective;
    const Search& m_search;
    Random m_random;
    Minimum m_best;
};

void huntWithWolves(Pursuit& pursuit, Optimiser variant);
void evolve(Pursuit& pursuit);
void swarmWithFlies(Pursuit& pursuit);
void descendByBrent(Pursuit& pursuit);

} // namespace waypost
