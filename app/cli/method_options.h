#pragma once

#include "app/cli/command.h"
#include "core/methods/training.h"

// For the commands that train one method, or use its model.

namespace waypost::cli {

/// A command's own options, then --method, --set and --seed.
std::vector<Option> withMethodFlags(std::vector<Option> options);

const Method& methodFrom(const Arguments& arguments);
/// The seed, and the settings, checked against the method's.
TrainingOptions trainingOptionsFrom(const Arguments& arguments);

/// The argument MODEL.
Model modelFrom(const Arguments& arguments);

} // namespace waypost::cli
