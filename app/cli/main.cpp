#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/parser.h"
#include "app/cli/progress_bar.h"
#include "core/base/error.h"
#include "core/base/standard_streams.h"

#include <cstring>

int main(int argc, char** argv)
try {
    using namespace waypost::cli;
    waypost::reserveStandardStreams();
    std::vector<Command> commands{
        importCommand(),    exportCommand(),  infoCommand(),   surveysCommand(), planCommand(),
        layoutCommand(),    sampleCommand(),  campusCommand(), scanCommand(),    serveCommand(),
        calibrateCommand(), adviseCommand(),  reportCommand(), methodsCommand(), trainCommand(),
        locateCommand(),    routeCommand(),   parkCommand(),   visitsCommand(),  tripsCommand(),
        updateCommand(),    compareCommand(), sweepCommand(),  runsCommand(),    monitorCommand(),
        modelsCommand(),    studyCommand(),
    };
    commands.push_back(manualCommand(commands));
    const auto parsed = parse(commands, argc, argv);
    if (const int* exitCode = std::get_if<int>(&parsed)) {
        return *exitCode;
    }
    const auto& [command, arguments] = std::get<Invocation>(parsed);
    checkOutputs(command->options, arguments);
    ProgressBar progress;
    command->run(arguments, progress.task());
    if (std::fflush(stdout) != 0) {
        waypost::fail("Cannot write the output: {}", std::strerror(errno));
    }
    return 0;
} catch (const std::bad_alloc&) {
    std::fputs("waypost-cli: There is not enough memory for this\n", stderr);
    return 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "waypost-cli: %s\n", error.what());
    return 1;
}
