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
    float shift = 0;    ///< how much stronger it is now than surveyed

    /// Whether a reading that came with this update still holds: the transmitter is not lost, nor moved
    /// since.
    bool holdsFor(uint32_t step) const;
    static auto fields(auto& self) { return std::tie(self.since, self.missed, self.shift); }
};

/// All the evidence that a model rests on. The members follow from it, and only an update needs it.
/// The survey stays the anchor: no update moves its places, or takes a reading out of it.
struct Atlas {
    Contrast contrast;
    double width = 1;
    uint32_t step = 0; ///< updates so far
    DatedReferences survey;
    DatedReferences crowd;         ///< placed by the model; oldest first
    std::vector<Service> services; ///< by transmitter

    /// The survey as it would read today: less the lost transmitters, at today's powers, and with readings of
    /// newer transmitters filled in from the newer references nearby.
    References surveyToday() const;

    /// For stored data.
    bool isValid(const Frame& frame) const;
    static auto fields(auto& self)
    {
        return std::tie(self.contrast, self.width, self.step, self.survey, self.crowd, self.services);
    }
};

/// The width that `smoothing` asks for on a survey.
double widthOf(std::span<const Position> positions, double smoothing);

/// The labelled scans of `set` alone.
Atlas atlasOf(const TrainingSet& set, const Recipe& recipe);

} // namespace waypost::fusion
