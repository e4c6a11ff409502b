#pragma once

#include "core/methods/fusion/references.h"
#include "core/numerics/place_index.h"

#include <array>
#include <map>

namespace waypost::fusion {

/// How later scans of one transmitter compare with a baseline. Counts are in patches of floor, not in
/// scans, so that a device that stands still cannot outvote the rest.
struct Sighting {
    float expected = 0; ///< where the baseline hears it more often than not
    float found = 0;    ///< of those, where it was heard
    float heard = 0;    ///< anywhere
    float compared = 0; ///< where there was a level to compare with
    float shift = 0;    ///< the mean change of level, less the scans' gain
    float misfit = 0;   ///< the mean size of that change

    bool isMissing() const { return expected > 0 && found <= 0.1F * expected; }
    /// Whether its levels are so unlike the baseline's that it must have been moved, or turned up or down.
    bool hasMoved() const;
};

/// How many patches of floor must miss a transmitter before it counts as lost.
constexpr float missesToLose = 3;

/// What references say that a scan should hear, wherever it is taken.
class Baseline {
public:
    /// A patch of floor is `patch` metres across.
    Baseline(const References& references, double patch);

    /// One a transmitter.
    std::vector<Sighting> compare(const References& later, size_t transmitterCount) const;

private:
    struct Expectation {
        float chance = 0;
        float level = 0;
    };

    std::map<uint32_t, Expectation> expectedAt(const Position& position) const;

    double m_patch;
    Stations m_stations;
    std::vector<Pool> m_pools;
    PlaceIndex m_index;
};

/// The square of this size that holds `position`: its floor, column, row and height.
using Square = std::array<double, 4>;
Square squareOf(const Position& position, double size);

} // namespace waypost::fusion
