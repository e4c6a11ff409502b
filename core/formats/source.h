#pragma once

#include "core/base/files.h"
#include "core/base/task.h"
#include "core/site/project_scans.h"

namespace waypost {

/// What the user says about a source. Whatever is left unsaid is inferred, or asked for in an Error.
struct ReadOptions {
    std::optional<SignalUnit> unit;
    ScanView view = ScanView::InUse; ///< if the source is a project
};

/// Rows that gave no scan, for one reason.
struct Refusal {
    std::string reason;
    size_t rows = 0;
    std::string first; ///< the file, line and value of the first
};

struct Source {
    ScanTable table;
    size_t rowsTaken = 0;
    std::vector<Refusal> refusals;
    std::vector<std::string> warnings;
};

/// The scans of a project, or of a survey file, folder or archive. Throws if it gives none.
Source readSource(const Path& path, const ReadOptions& options = {}, const Task& task = {});

} // namespace waypost
