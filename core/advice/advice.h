#pragma once

#include "core/advice/check.h"
#include "core/advice/outline.h"

namespace waypost {

struct Suggestion {
    Metres at;
    Uid planned = Uid::None; ///< the planned point, if it is one
    double gap = 0;          ///< metres to the nearest surveyed place; infinite if there is none
};

/// Both maps cover the area to survey: the building's outline, and the ground that the points span.
struct FloorAdvice {
    Heatmap coverage;             ///< metres to the nearest surveyed place; empty while there is none
    Heatmap expectedError;        ///< the mean to expect, in metres; empty without a check
    std::vector<Suggestion> next; ///< best first, each supposing that those before it are done
};

/// What is known of one floor.
struct FloorSurvey {
    /// `table` is `surveyedScans(project)`. `check` is of the same scans, or of slightly older ones.
    FloorSurvey(const Project& project, const Floor& floor, const ScanTable& table,
                const std::optional<SurveyCheck>& check);

    std::vector<Position> places; ///< distinct, and all at z = 0
    std::vector<Point> planned;
    std::vector<SpotValue> errors; ///< the mean at each held-out place
};

/// Suggests planned points while there are any; after that, any spot in the area that is clear of walls.
FloorAdvice adviseFloor(const FloorSurvey& survey, const Outline& outline, size_t suggestions,
                        const Task& task = {});

/// Over the area to survey. NaN if the map is empty.
double quantileOver(const Heatmap& map, double share);

/// The tops of the two maps' colour scales: well above the usual value, so that an even survey looks calm.
double worstCoverageShown(const Heatmap& coverage);
double worstErrorShown(const Heatmap& expectedError);

} // namespace waypost
