#pragma once

#include "app/cli/command.h"

// One file a command, in commands/.

namespace waypost::cli {

Command locateCommand();
Command methodsCommand();
Command sampleCommand();
Command trainCommand();
Command updateCommand();

} // namespace waypost::cli
