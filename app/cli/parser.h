#pragma once

#include "app/cli/command.h"

#include <span>
#include <variant>

namespace waypost::cli {

struct Invocation {
    const Command* command;
    Arguments arguments;
};

/// What to run; or an exit code, once help, the version or a usage error has been printed.
std::variant<Invocation, int> parse(std::span<const Command> commands, int argc, char** argv);

} // namespace waypost::cli
