#pragma once

#include "core/evaluation/comparison.h"
#include "core/evaluation/sweep.h"

namespace waypost {

/// The `waypost-cli compare` command that repeats these runs, which are of one experiment and of different
/// methods. It refuses to run once the project's data is no longer theirs.
std::string commandRepeating(const Path& project, std::span<const Run* const> runs);

/// The `waypost-cli sweep` command for a sweep of a project's data.
std::string commandSweeping(const Path& project, const Experiment& experiment,
                            std::span<const Contender> contenders, const Axis& axis);

/// A row for each run and test scan: the truth, the fix and the error. `scan` counts the table's rows from 1.
std::string outcomesCsv(std::span<const Run* const> runs);

} // namespace waypost
