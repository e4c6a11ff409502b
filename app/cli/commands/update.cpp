#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "core/formats/result_file.h"
#include "core/methods/model.h"

namespace waypost::cli {
namespace {

void runUpdate(const Arguments& arguments, const Task& task)
{
    const Model model = Model::load(arguments.text("MODEL"));
    const ScanTable batch = withoutTestSurveys(
        readSources(arguments, "SOURCE", task.part(0, 0.1), model.description().frame.unit));
    const Update update = model.update(batch, task.part(0.1, 1));
    writeResult(arguments.text("-o"), update.model.toBytes());
    fmt::print(stderr, "Updated {} with {} {}scans\n", model.method().name, update.learned,
               batch.isSimulated() ? "simulated " : "");
    if (update.repeats + update.strange > 0) {
        fmt::print(stderr, "Left out {} that repeat another, and {} that are unlike the site\n",
                   update.repeats, update.strange);
    }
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
