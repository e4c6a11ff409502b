#pragma once

#include "core/methods/model.h"

namespace waypost {

/// One test scan's fix beside its truth.
struct Outcome {
    uint32_t row = 0;   ///< in the table that was scored, or that was split
    uint32_t fold = 0;  ///< counted over all folds and seeds
    uint64_t group = 0; ///< in a run: shared by the scans of one point or walk
    Position truth;
    Fix fix;
    /// 3-D, in metres. A scan with no fix is charged what a blind guess would cost: its root mean square
    /// distance from the positions of all the scans, or its distance from the model's origin if greater.
    double error = 0;

    double horizontalError() const
    {
        return fix.hasPosition() ? horizontalDistance(fix.position, truth) : error;
    }
    bool isOnRightFloor() const { return fix.hasPosition() && fix.position.floor == truth.floor; }

    bool operator==(const Outcome&) const = default;
    static auto fields(auto& self)
    {
        return std::tie(self.row, self.fold, self.group, self.truth, self.fix, self.error);
    }
};

/// The outcome of every scan that has a position.
struct Scoring {
    std::vector<Floor> floors; ///< of truths and fixes alike: the table's, then any others
    std::vector<Outcome> outcomes;

    /// Smallest first, as a CDF wants them.
    std::vector<double> sortedErrors() const;
    /// Adds another's outcomes, matching floors by name.
    void append(const Scoring& other);

    bool operator==(const Scoring&) const = default;
    static auto fields(auto& self) { return std::tie(self.floors, self.outcomes); }
};

/// Locates the table's scans, and scores those that have a position.
Scoring scoreModel(const Model& model, const ScanTable& table, const Task& task = {});

/// `fixes` has one fix a scan of the table, on `floors`, which are matched to the table's by name.
/// `origin` is near the middle of the site.
Scoring scoreFixes(std::span<const Fix> fixes, std::span<const Floor> floors, Metres origin,
                   const ScanTable& table);

} // namespace waypost
