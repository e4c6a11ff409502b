#pragma once

#include "core/evaluation/comparison.h"
#include "core/site/project.h"

// What a project stores of a comparison, as JSON.

namespace waypost {

/// What the user has chosen to compare.
struct Setup {
    struct Choice {
        Contender contender;
        bool ticked = true;

        bool operator==(const Choice&) const = default;
    };

    std::vector<Choice> methods;
    std::vector<Uid> openRuns; ///< kept runs that are shown beside them
    SplitOptions split;

    bool operator==(const Setup&) const = default;
};

/// The starting methods, if the project has no setup that this release can read.
Setup setupOf(const Project& project);
void storeSetup(Project& project, const Setup& setup);

/// All but its id, time, outcomes and model. Of its metrics, the number of scans, the mean and P75 are kept.
std::string describeRun(const Run& run);
/// Throws an Error if the text is damaged.
Run describedRun(std::string_view description);

} // namespace waypost
