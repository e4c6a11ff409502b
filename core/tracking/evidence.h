#pragma once

#include "core/methods/model.h"

namespace waypost::tracking {

struct FloorShare {
    uint32_t floor = 0;
    float share = 0;
};

/// The likeliest few floors, likeliest first.
using FloorShares = std::vector<FloorShare>;

/// Scales the shares to sum to 1, and keeps the likeliest few.
FloorShares likeliest(FloorShares shares);

/// What one scan says, in a form that is small and the same for every method.
struct Evidence {
    /// A part of the belief, by its offset from the fix.
    struct Lump {
        float x = 0;
        float y = 0;
        float share = 0;
    };

    Fix fix;
    double seconds = 0; ///< since the scan before
    FloorShares floors;
    std::vector<Lump> lumps;

    /// Without a radius nothing says how far to trust it, so it can only be passed on.
    bool isWeighable() const { return !floors.empty(); }
};

/// Leaves `seconds` to the caller.
Evidence evidenceOf(const Model& model, Fingerprint scan);

/// Never 0 or less: a clock that stands still or is set back tells nothing of how little time has passed.
double secondsBetween(Timestamp earlier, Timestamp later);

/// A filter's answer.
struct Sighting {
    Metres at;
    double radius = 0; ///< holds the truth 90% of the time
    uint32_t floor = 0;
};

} // namespace waypost::tracking
