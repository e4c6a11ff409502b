#pragma once

#include "app/cli/command.h"

// One file a command, in commands/.

namespace waypost::cli {

Command methodsCommand();

} // namespace waypost::cli
