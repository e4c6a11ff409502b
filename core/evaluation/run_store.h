#pragma once

#include "core/evaluation/descriptions.h"
#include "core/storage/project_file.h"

// Runs in a project's file.
//
// Methods retrain on every new point, so not every run can stay. A new run replaces an earlier one that
// differs only in its data; past `mostUnpinnedRuns` the oldest go; and only a method's latest model is
// kept. A pinned run stays until it is erased.

namespace waypost {

constexpr size_t mostUnpinnedRuns = 50;

/// `run` must have an id. Keeping it again replaces it.
void keepRun(ProjectFile& file, const Run& run);

/// Newest first, as `describedRun` gives them: quick to read, with no outcomes. Those that
/// cannot be read are left out.
std::vector<Run> runHeadings(const ProjectFile& file);

/// The whole of a run, with its model if that is still kept.
Run loadRun(const ProjectFile& file, Run heading);

struct RunsOfSetup {
    std::vector<Run> latest; ///< of each of its methods that has one
    std::vector<Run> opened;
};

/// Leaves out any run that is damaged: it can be trained again.
RunsOfSetup loadRunsOf(const ProjectFile& file, const Setup& setup);

} // namespace waypost
