#pragma once

#include "core/tracking/evidence.h"

#include <array>

namespace waypost::tracking {

/// Averages fixes as far as that helps, and knows nothing of steps. It is a bank of Kalman filters for a
/// random walk, each with its own guess at how fast the walker moves and how much of a fix's error is new in
/// each scan. Those that predict best have the most say. All is relative to the radius, so any scale will do.
class FixFilter {
public:
    struct Result {
        Metres at;
        double radius = 0;
        double usualRadius = 0; ///< of the latest scans
        double pullBack = 0;    ///< the share of a later correction that the result before this one takes too
    };

    Result add(const Evidence& evidence);

private:
    /// Variances are squared 90% radii.
    struct Guess {
        Metres at;
        double variance = 0;
        double logWeight = 0;
    };

    /// The variance that a second's movement adds, over a fix's.
    static constexpr std::array<double, 6> paces{0.002, 0.02, 0.1, 0.4, 2, 20};
    static constexpr std::array<double, 3> freshShares{0.1, 0.4, 1};

    std::array<Guess, paces.size() * freshShares.size()> m_guesses;
    double m_usualRadius = 0; ///< 0 before the first scan
};

} // namespace waypost::tracking
