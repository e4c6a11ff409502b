#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "core/formats/result_file.h"
#include "core/base/text.h"
#include "core/formats/csv.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"
#include "core/methods/tuning.h"

namespace waypost::cli {
namespace {

std::string transmitterTable(const Model& model)
{
    const std::map<std::string, Position> placed = model.placedTransmitters();
    if (placed.empty()) {
        fail("--transmitters needs a method that places them, and {} does not", model.method().name);
    }
    std::string table = "transmitter,x,y,z,floor\n";
    for (const auto& [id, at] : placed) {
        table += fmt::format("{},{:.4f},{:.4f},{:.4f},{}\n", csvText(id), at.x, at.y, at.z,
                             csvText(model.floors()[at.floor].name));
    }
    return table;
}

void runTrain(const Arguments& arguments, const Task& task)
{
    const Method& method =
        arguments.has("--method") ? methodNamed(arguments.text("--method")) : allMethods().front();
    TrainingOptions options{.seed = static_cast<uint64_t>(arguments.integer("--seed", 1))};
    for (const std::string& assignment : arguments.all("--set")) {
        options.settings.assign(assignment);
    }
    options.settings = options.settings.checked(method.parameters); // before a long read
    if (arguments.has("--tuner")) {
        options.tuner = arguments.text("--tuner");
    }

    const ScanTable table = withoutTestSurveys(readSources(arguments, "SOURCE", task.part(0, 0.1)));
    const Model model = train(method, table, options, task.part(0.1, 1)).model;
    writeResult(arguments.text("-o"), model.toBytes());
    if (arguments.has("--transmitters")) {
        writeResult(arguments.text("--transmitters"), transmitterTable(model));
    }
    fmt::print(stderr, "Trained {} on {} {}scans of {} transmitters\n", method.name, table.size(),
               table.isSimulated() ? "simulated " : "", model.transmitters().size());
}

} // namespace

Command trainCommand()
{
    return {"train", "Learn a model from surveys, leaving test surveys out",
            withReaderFlags(
                {{"SOURCE", "SOURCE", "A project, or a survey file, folder or archive", true, true},
                 {"--method", "M", "The method; by default the most accurate"},
                 {"--set", "KEY=VALUE", "A setting, which is then not tuned", false, true},
                 {"--tuner", "NAME", "Search the settings more widely, with one of: " + joined(tunerNames())},
                 {"--transmitters", "CSV", "Also write where the method places the transmitters"},
                 {"--seed", "N", "The seed of all that is random; by default 1"},
                 {"-o,--output", "MODEL", "The .wpm file to write", true}}),
            runTrain};
}

} // namespace waypost::cli
