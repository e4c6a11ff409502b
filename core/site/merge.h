#pragma once

#include "core/site/project.h"

namespace waypost {

/// Whose point, walk or on/off choice stays where two projects disagree about the same one.
enum class Prefer { Ours, Theirs };

struct MergeReport {
    size_t floors = 0; ///< the counts are of what is new
    size_t plans = 0;
    size_t strokes = 0;
    size_t zones = 0;
    size_t links = 0;
    size_t surveys = 0;
    size_t points = 0;
    size_t walks = 0;
    size_t scans = 0;
    std::vector<std::string> conflicts; ///< in words

    /// "120 scans, 24 points", or "nothing".
    std::string additions() const;
};

/// Adds a colleague's work. Records are matched by id, and floors by name too, so merging twice changes
/// nothing. Our floors, plans and scales stay; where both have the same drawing, their points land on
/// the same landmarks. For a preview, merge into a copy.
MergeReport merge(Project& ours, const Project& theirs, Prefer prefer = Prefer::Ours);

} // namespace waypost
