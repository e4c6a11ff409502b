#pragma once

#include "core/methods/parameter.h"

namespace waypost::fusion {

/// The settings of `fusion` as numbers. `field` lacks the other members' settings, which leaves them out.
struct Recipe {
    explicit Recipe(const Settings& settings);

    /// Without the members that are slow to fit.
    Recipe quick() const;

    double smoothing;
    double trust;
    int crowdRounds;
    size_t memory;
    // Beside the field's weight of 1:
    double neighbours = 0;
    double network = 0;
    double trend = 0;
    double regression = 0; ///< its share of the position
    size_t regressionPlaces = 0;
    double regressionRidge = 0;
};

std::vector<Parameter> fieldParameters();
std::vector<Parameter> fusionParameters();

} // namespace waypost::fusion
