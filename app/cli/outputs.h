#pragma once

#include "app/cli/command.h"
#include "core/base/files.h"

#include <span>

namespace waypost::cli {

/// Throws, before any work is done, if a file to be written has no folder, is a project, or is named by
/// another of the options too.
void checkOutputs(std::span<const Option> options, const Arguments& arguments);

/// Throws if `output` is among the files given for the option `name`, under any of its names.
void requireNotGivenAs(std::string_view name, const Path& output, const Arguments& arguments);

} // namespace waypost::cli
