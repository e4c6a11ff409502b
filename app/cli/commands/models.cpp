#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/method_options.h"
#include "app/cli/offscreen.h"
#include "core/base/plural.h"
#include "core/formats/result_file.h"
#include "core/monitoring/versions.h"

#include <fmt/chrono.h>

namespace waypost::cli {
namespace {

Json versionJson(const ModelVersion& version)
{
    return {{"version", version.number},
            {"created", version.created},
            {"method", version.method},
            {"simulated", version.simulated},
            {"origin", versionOriginNames.at(static_cast<size_t>(version.origin))},
            {"restored", version.restored > 0 ? Json(version.restored) : Json()},
            {"learned", version.learned},
            {"left_out", version.leftOut}};
}

void printVersion(const ModelVersion& version)
{
    const std::string origin =
        version.origin == ModelVersion::Origin::Trained ? "trained on " + counted(version.learned, "scan")
        : version.origin == ModelVersion::Origin::Updated
            ? fmt::format("updated with {}, {} left out", counted(version.learned, "scan"), version.leftOut)
            : fmt::format("rolled back to version {}", version.restored);
    fmt::print("{:4}  {:%F %R}  {:14} {}{}\n", version.number, fmt::localtime(version.created / 1000),
               version.method, origin, version.simulated ? ", simulated" : "");
}

void addVersion(const Arguments& arguments, const Task& task)
{
    ProjectFile file(arguments.text("PROJECT"), ProjectFile::Access::Write);
    if (arguments.has("--train")) {
        trainVersion(file, file.load(), methodFrom(arguments), trainingOptionsFrom(arguments), task);
    } else if (arguments.has("--update")) {
        updateVersion(file, file.load(), task);
    } else {
        rollBackTo(file, arguments.integer("--roll-back", 0, 1), file.load());
    }
}

void runModels(const Arguments& arguments, const Task& task)
{
    const auto changes = arguments.countOf({"--train", "--update", "--roll-back"});
    if (changes > 1) {
        fail("Give only one of --train, --update and --roll-back");
    }
    if (arguments.countOf({"--method", "--set", "--seed"}) > 0 && !arguments.has("--train")) {
        fail("--method, --set and --seed go with --train");
    }
    if (arguments.has("VERSION") && !arguments.has("-o")) {
        fail("A version is for export: add -o MODEL");
    }
    if (changes == 1) {
        addVersion(arguments, task);
    }
    const ProjectFile file(arguments.text("PROJECT"), ProjectFile::Access::Read);
    const std::vector<ModelVersion> versions = modelVersions(file);
    if (arguments.has("-o")) {
        if (versions.empty()) {
            fail("There is no model to export: add --train");
        }
        const auto application = offscreenApplication(); // to draw the plans
        writeResult(
            arguments.text("-o"),
            modelForUse(file, arguments.integer("VERSION", std::ssize(versions), 1), file.load()).toBytes());
    } else if (arguments.has("--json")) {
        Json list = Json::array();
        std::ranges::transform(versions, std::back_inserter(list), versionJson);
        printJson(list);
    } else if (versions.empty()) {
        fmt::print(stderr, "There is no model yet: add --train\n");
    } else {
        std::ranges::for_each(versions, printVersion);
        if (const auto outdated = whyOutdated(file, versions.size(), file.load())) {
            fmt::print(stderr, "{}\n", *outdated);
        }
    }
}

} // namespace

Command modelsCommand()
{
    return {"models", "List, train, update, roll back or export the model kept in a project",
            withMethodFlags(
                {{"PROJECT", "PROJECT", "A .waypost file", true},
                 {"VERSION", "VERSION", "The version to export; by default the newest"},
                 {"--train", "", "Add a version trained on all the scans in use"},
                 {"--update", "", "Add a version that has learned the new scans"},
                 {"--roll-back", "VERSION", "Add a copy of this version, which puts it back in service"},
                 writing({"-o,--output", "MODEL", "Write a .wpm file"}),
                 {"--json", "", "Print JSON"}}),
            runModels};
}

} // namespace waypost::cli
