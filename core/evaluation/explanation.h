#pragma once

#include "core/evaluation/comparison.h"

namespace waypost {

/// What the training scans say about one test scan, whatever the method.
struct Explanation {
    /// A training point that sounds like the scan.
    struct Neighbour {
        Position position;
        double likeness = 0; ///< 1 less the Sørensen distance to its most similar scan
    };

    /// One transmitter's level, in dB or dBm: in the scan, and in the training scans around two places.
    /// An empty level is "not heard"; around a place, by most of the scans.
    struct Witness {
        std::string transmitter;
        std::optional<double> level;
        std::optional<double> atTruth;
        std::optional<double> atFix;
        double disagreement = 0; ///< dB between the scan and the truth; "not heard" is the weakest level
    };

    std::vector<Neighbour> neighbours; ///< most alike first
    std::vector<Witness> witnesses;    ///< the one that disagrees most first
    size_t heard = 0;
    size_t unknown = 0;           ///< of those heard, by no training scan
    double nearestSurveyed = NAN; ///< metres from the truth to a training point on its floor
};

/// `outcome` is from a run of this experiment.
Explanation explain(const Experiment& experiment, const Outcome& outcome);

} // namespace waypost
