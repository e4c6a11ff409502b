#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "core/methods/model.h"

namespace waypost::cli {
namespace {

void runUpdate(const Arguments& arguments, const Task& task)
{
    const Model model = Model::load(arguments.text("MODEL"));
    const ScanTable batch = withoutTestSurveys(
        readSources(arguments, "SOURCE", task.part(0, 0.1), model.description().frame.unit));
    writeFile(arguments.text("-o"), model.updated(batch, task.part(0.1, 1)).toBytes());
    fmt::print(stderr, "Updated {} with {} {}scans\n", model.method().name, batch.size(),
               batch.isSimulated() ? "simulated " : "");
}

} // namespace

Command updateCommand()
{
    return {
        "update", "Teach a model more scans, with or without positions",
        withReaderFlags({{"MODEL", "MODEL", "A .wpm file of an online method", true},
                         {"SOURCE", "SOURCE", "A project, or a survey file, folder or archive", true, true},
                         {"-o,--output", "MODEL", "The .wpm file to write", true}}),
        runUpdate};
}

} // namespace waypost::cli
