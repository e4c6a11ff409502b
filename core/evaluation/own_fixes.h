#pragma once

#include "core/base/files.h"
#include "core/evaluation/comparison.h"

// Scoring another program on the same split: give it the two parts, and read its fixes back.

namespace waypost {

/// Its train.csv and test.csv.
std::array<Path, 2> splitFilesIn(const Path& folder);

/// Writes those as plain tables, but never over another program's. The experiment must have one fold.
void writeSplit(const Experiment& experiment, const Path& folder);

/// The file needs `x` and `y`; `floor` or `z` if the site has several floors; and may have `radius`.
/// Its rows are those of test.csv, in order, unless `scan` numbers them from 1. A scan with no row, or
/// with no x and y, has no fix.
Run runOwnFixes(const Experiment& experiment, const Path& path);

} // namespace waypost
