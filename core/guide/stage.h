#pragma once

#include "core/base/random.h"
#include "core/site/live_scan.h"
#include "core/site/project.h"

#include <functional>

namespace waypost {

/// What a simulated walker needs of a project. Positions index the project's floors, lowest first.
struct Stage {
    /// One scan by a walker who stands here. Any number of threads may call it at once.
    std::function<LiveScan(const Position&, Random&)> hear;
    /// The surveyed places, each once.
    std::vector<Position> haunts;
    /// The scans are recorded ones from nearby, with noise, as only a sample has a radio simulator.
    bool echoesSurvey = false;
};

/// Null unless the project has a survey of a site that is large enough to walk in.
std::shared_ptr<const Stage> stageOf(const Project& project);

} // namespace waypost
