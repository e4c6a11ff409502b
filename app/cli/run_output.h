#pragma once

#include "app/cli/command.h"
#include "app/cli/json_output.h"
#include "core/evaluation/comparison.h"

// Results as the commands print them.

namespace waypost::cli {

/// The distances of `--within`.
std::vector<double> distancesFrom(const Arguments& arguments);

/// Errors, times and settings.
Json resultJson(const TrialResult& result, std::span<const double> distances);
Json splitJson(const SplitOptions& split);
/// `best` is the run that it is measured against.
Json runJson(const Run& run, const Run& best, std::span<const double> distances);

/// Such as "by point, 5 folds, seeds 1 to 3".
std::string splitText(const SplitOptions& split);

/// A table's heading, and one row of it, each ending in a line break. The first column is left to the caller.
std::string resultHeading(std::span<const double> distances);
std::string resultRow(const TrialResult& result, std::span<const double> distances);

} // namespace waypost::cli
