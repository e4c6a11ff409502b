#pragma once

#include "core/base/files.h"
#include "core/base/task.h"
#include "core/site/project_scans.h"

namespace waypost {

/// The scans as a CSV that reads back as the same scans.
std::string plainTable(const ScanTable& table, const Task& task = {});

/// The scans as a CSV with one `readings` column, whose size does not depend on how many transmitters
/// there are.
std::string sparseTable(const ScanTable& table, const Task& task = {});

/// A project's scans. In the raw view, those that are switched off are marked so.
std::string plainTable(const Project& project, ScanView view = ScanView::Raw, const Task& task = {});

/// Whether the file begins as those that these functions write do.
bool isExportedTable(const Path& path);

} // namespace waypost
