#include "core/numerics/optimisers/pursuit.h"

#include <algorithm>
#include <complex>

namespace waypost {

// For each dimension a fly has a spot in a plane, and its "smell", 1 / the distance from the origin, is
// its share of the way across the box. The swarm moves to the best fly. The textbook's fixed flight can
// neither reach a small share nor settle, so here a flight is a shrinking part of that distance.
void swarmWithFlies(Pursuit& pursuit)
{
    constexpr double lastFlight = 1e-3;
    const Search& search = pursuit.search();
    Random& random = pursuit.random();
    using Spots = std::vector<std::complex<double>>;
    Spots swarm(pursuit.dimensions(), 2);
    std::vector<Spots> flights(search.population, swarm);

    for (size_t round = 0; round < search.rounds; ++round) {
        const double done = static_cast<double>(round) / static_cast<double>(search.rounds);
        const double flight = std::pow(lastFlight, done * done);
        std::vector<Candidate> flies = pursuit.spread([&](size_t fly, size_t d) {
            const std::complex<double> step{random.uniform(-flight, flight), random.uniform(-flight, flight)};
            std::complex<double>& spot = flights[fly][d];
            spot = swarm[d] * (1.0 + step);
            spot /= std::min(std::abs(spot), 1.0); // nearer than 1 is outside the box
            return 1 / std::abs(spot);
        });
        pursuit.evaluate(flies);
        const auto keenest = std::ranges::min_element(flies, {}, &Candidate::value);
        if (keenest->value <= pursuit.best().value) {
            swarm = flights[keenest - flies.begin()];
        }
        pursuit.endRound(search.rounds);
    }
}

} // namespace waypost
