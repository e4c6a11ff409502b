#pragma once

#include "core/base/random.h"
#include "core/tracking/evidence.h"

#include <deque>

namespace waypost {
class Ground;
class SurveyDensity;
} // namespace waypost

namespace waypost::tracking {

/// The middle of some weighted spots, and the distance from it that holds about 90% of their weight.
struct Spread {
    Metres middle;
    double radius = 0;
};

/// A particle filter: many walkers who take the same counted steps, each with its own error of stride and of
/// heading. Those that meet walls or stray from the scans count for less.
class Cloud {
public:
    /// Anywhere that the scan allows, and that is open. It is yet to be weighed by the scan.
    Cloud(size_t count, const Evidence& evidence, const Ground& ground);

    void step(Metres counted, const Ground& ground);
    /// The walker turned, set out or stopped at `offset` from here. That was likely at one of the corners,
    /// unless their turns so far have shown that they keep to no such thing.
    void atCorner(Metres offset, std::span<const Metres> corners);
    /// Walls thin the cloud out in a narrow passage, though people walk there as often as in a hall. This
    /// makes up for it, over the metres walked.
    void spareNarrows(double walked, const Ground& ground);
    /// Movement that no step was counted for.
    void shuffle(double seconds);
    /// `width` is the radius of the scan's error. `trust` is 1 for a scan that is all news.
    void weigh(const Evidence& evidence, double width, double trust, const SurveyDensity& density);
    Spread spread() const;

    /// Keeps this moment, to look back on.
    void remember();
    /// Where the walker was at the oldest `count` moments, by all that is known now. They are forgotten.
    std::vector<Spread> recall(size_t count);

private:
    struct Particle {
        float longer = 0;       ///< a step's extra length, as a share of it
        float aside = 0;        ///< its sideways error, likewise
        float cornering = 0.8F; ///< the chance that this walker is one who turns at corners
        uint32_t ancestor = 0;  ///< at the latest moment remembered
    };

    struct Moment {
        std::vector<Metres> spots;
        std::vector<uint32_t> ancestors;
    };

    void renew();

    Random m_random{1};
    // One a particle:
    std::vector<Metres> m_spots;
    std::vector<double> m_weights; ///< they sum to 1
    std::vector<Particle> m_particles;
    std::deque<Moment> m_moments;
};

} // namespace waypost::tracking
