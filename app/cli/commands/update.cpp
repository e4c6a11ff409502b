#include "app/cli/commands.h"
#include "app/cli/method_options.h"
#include "app/cli/sources.h"
#include "core/base/plural.h"
#include "core/formats/result_file.h"

namespace waypost::cli {
namespace {

void runUpdate(const Arguments& arguments, const Task& task)
{
    const Model model = modelFrom(arguments);
    const ScanTable batch = withoutTestSurveys(readSources(arguments, "SOURCE", task.part(0, 0.1),
                                                           {model.description().frame.unit, model.floors()}));
    const Update update = model.update(batch, task.part(0.1, 1));
    writeResult(arguments.text("-o"), update.model.toBytes());
    fmt::print(stderr, "Updated {} with {}\n", model.method().name,
               countedScans(update.learned, batch.isSimulated()));
    if (update.repeats + update.strange > 0) {
        fmt::print(stderr, "Left out {}, and {} unlike the site\n", counted(update.repeats, "repeat"),
                   counted(update.strange, "scan"));
    }
}

} // namespace

Command updateCommand()
{
    return {"update", "Teach a model more scans, with or without positions",
            withReaderFlags(
                {{"MODEL", "MODEL", "A .wpm file of an online method", true},
                 sourceArguments(),
                 writing({"-o,--output", "MODEL", "The .wpm file to write, which may be the first", true})}),
            runUpdate};
}

} // namespace waypost::cli
