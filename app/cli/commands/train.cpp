#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"

namespace waypost::cli {
namespace {

void runTrain(const Arguments& arguments, const Task& task)
{
    const Method& method =
        arguments.has("--method") ? methodNamed(arguments.text("--method")) : allMethods().front();
    TrainingOptions options{.seed = static_cast<uint64_t>(arguments.integer("--seed", 1))};
    for (const std::string& assignment : arguments.all("--set")) {
        options.settings.assign(assignment);
    }
    options.settings = options.settings.checked(method.parameters); // before a long read

    const ScanTable table = withoutTestSurveys(readSources(arguments, "SOURCE", task.part(0, 0.1)));
    const Model model = train(method, table, options, task.part(0.1, 1)).model;
    writeFile(arguments.text("-o"), model.toBytes());
    fmt::print(stderr, "Trained {} on {} {}scans of {} transmitters\n", method.name, table.size(),
               table.isSimulated() ? "simulated " : "", model.transmitters().size());
}

} // namespace

Command trainCommand()
{
    return {
        "train", "Learn a model from surveys, leaving test surveys out",
        withReaderFlags({{"SOURCE", "SOURCE", "A project, or a survey file, folder or archive", true, true},
                         {"--method", "M", "The method; by default the most accurate"},
                         {"--set", "KEY=VALUE", "A setting, which is then not tuned", false, true},
                         {"--seed", "N", "The seed of all that is random; by default 1"},
                         {"-o,--output", "MODEL", "The .wpm file to write", true}}),
        runTrain};
}

} // namespace waypost::cli
