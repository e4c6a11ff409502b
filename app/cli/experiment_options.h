#pragma once

#include "app/cli/command.h"
#include "core/evaluation/comparison.h"

// For the commands that judge methods on a split of some data.

namespace waypost::cli {

/// The source, the methods and the split, then a command's own options, then the reader's flags.
std::vector<Option> withExperimentFlags(const std::vector<Option>& own);

std::vector<Contender> contendersFrom(const Arguments& arguments);
Experiment experimentFrom(const Arguments& arguments, const Task& task);

} // namespace waypost::cli
