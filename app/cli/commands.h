#pragma once

#include "app/cli/command.h"

// One file a command, in commands/.

namespace waypost::cli {

Command adviseCommand();
Command campusCommand();
Command compareCommand();
Command exportCommand();
Command importCommand();
Command layoutCommand();
Command locateCommand();
Command infoCommand();
Command surveysCommand();
/// Describes `commands`, which must outlive it.
Command manualCommand(const std::vector<Command>& commands);
Command methodsCommand();
Command modelsCommand();
Command monitorCommand();
Command parkCommand();
Command tripsCommand();
Command visitsCommand();
Command planCommand();
Command reportCommand();
Command sampleCommand();
Command studyCommand();
Command routeCommand();
Command runsCommand();
Command sweepCommand();
Command scanCommand();
Command serveCommand();
Command calibrateCommand();
Command trainCommand();
Command updateCommand();

} // namespace waypost::cli
