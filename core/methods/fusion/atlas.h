#pragma once

#include "core/methods/fusion/recipe.h"
#include "core/methods/fusion/references.h"
#include "core/methods/method.h"

namespace waypost::fusion {

/// References, each with the number of the update that brought it.
struct DatedReferences : References {
    std::vector<uint32_t> steps;

    void append(const References& more, uint32_t step);
    DatedReferences select(std::span<const uint32_t> rows) const;

    static auto fields(auto& self) { return std::tie(self.scans, self.positions, self.weights, self.steps); }
};

/// What is known of one transmitter's life.
struct Service {
    uint32_t since = 0; ///< the update at which it appeared or moved: older references cannot speak for it
    float missed = 0;   ///< patches of floor that have expected it in vain since it was last found

    bool isLost() const;
    static auto fields(auto& self) { return std::tie(self.since, self.missed); }
};

/// References as they would read today.
struct Today {
    References survey;
    References crowd;

    References all() const;
};

/// All the evidence that a model rests on. It is what a model file holds: the members follow from it.
/// Surveyed readings are never altered, so a transmitter that comes back is at once known again.
struct Atlas {
    Contrast contrast;
    double width = 1;
    uint32_t step = 0; ///< updates so far
    DatedReferences survey;
    DatedReferences crowd;         ///< placed by the model; oldest first
    std::vector<Service> services; ///< by transmitter

    /// Lost transmitters are left out. A reference older than a transmitter borrows that one's reading from
    /// a newer reference nearby.
    Today today() const;

    /// For stored data.
    bool isValid(const Frame& frame) const;
    static auto fields(auto& self)
    {
        return std::tie(self.contrast, self.width, self.step, self.survey, self.crowd, self.services);
    }
};

/// The labelled scans of `set` alone.
Atlas atlasOf(const TrainingSet& set, const Recipe& recipe);

} // namespace waypost::fusion
