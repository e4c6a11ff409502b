#pragma once

#include "core/methods/model.h"
#include "core/site/project.h"

// Visits and dwell time. Whatever reads them takes the real ones or the simulated ones, never both.

namespace waypost {

struct ZoneDwell {
    Uid zone = Uid::None;
    size_t visits = 0;
    size_t devices = 0;
    double seconds = 0; ///< of all its visits

    double meanSeconds() const { return seconds / static_cast<double>(visits); }
};

/// The zones that have visits, longest dwell first.
std::vector<ZoneDwell> dwellByZone(const Project& project, bool simulated);

/// One row a visit, in order of entering. It is safe to open in a spreadsheet.
std::string visitsCsv(const Project& project, bool simulated);

/// Follows each walk or device through its timed scans. The model has the project's venue.
std::vector<ZoneVisit> visitsIn(const ScanTable& table, const Model& model, const Task& task = {});

/// Adds them, or brings them up to date. Those whose zone is gone are dropped.
void keepVisits(Project& project, std::span<const ZoneVisit> visits);
void forgetVisits(Project& project, bool simulated);

} // namespace waypost
