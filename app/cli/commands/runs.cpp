#include "app/cli/commands.h"
#include "app/cli/run_output.h"
#include "core/evaluation/run_export.h"
#include "core/evaluation/run_store.h"
#include "core/formats/result_file.h"

#include <fmt/chrono.h>

namespace waypost::cli {
namespace {

std::string runIdText(const Run& run)
{
    return fmt::format("{:x}", static_cast<int64_t>(run.id));
}

Json runHeadingJson(const Run& run, const Path& project)
{
    return {{"id", runIdText(run)},
            {"created", run.created},
            {"name", run.contender.name()},
            {"given", run.contender.settings.values()},
            {"split", splitJson(run.split)},
            {"data_hash", hashText(run.hash)},
            {"simulated", run.simulated},
            {"pinned", run.pinned},
            {"mean", run.metrics.mean},
            {"p75", run.metrics.p75},
            {"command", run.isOwn() ? Json() : Json(commandRepeating(project, std::array{&run}))}};
}

void listRuns(const std::vector<Run>& runs, const Path& project, bool asJson)
{
    if (asJson) {
        Json list = Json::array();
        for (const Run& run : runs) {
            list.push_back(runHeadingJson(run, project));
        }
        printJson(list);
        return;
    }
    if (runs.empty()) {
        fmt::print(stderr, "There are no runs yet: compare in the window, or with --keep\n");
    }
    for (const Run& run : runs) {
        fmt::print("{}  {:%F %R}  {:14} mean {:.3f} m  {}{}{}\n", runIdText(run),
                   fmt::localtime(run.created / 1000), run.contender.name(), run.metrics.mean,
                   splitText(run.split), run.simulated ? ", simulated" : "", run.pinned ? ", pinned" : "");
    }
}

void showRun(const Run& run, const Path& project, const Arguments& arguments)
{
    const std::vector<double> distances = distancesFrom(arguments);
    if (arguments.has("-o")) {
        writeResult(arguments.text("-o"), outcomesCsv(std::array{&run}));
    }
    if (arguments.has("--json")) {
        Json json = runHeadingJson(run, project);
        json.update(runJson(run, run, distances));
        printJson(json);
        return;
    }
    fmt::print("{:14}{}", run.simulated ? "(simulated)" : "", resultHeading(distances));
    fmt::print("{:14}{}", run.contender.name(), resultRow(run.result, distances));
    if (!run.isOwn()) {
        fmt::print("\n{}\n", commandRepeating(project, std::array{&run}));
    }
}

void runRuns(const Arguments& arguments, const Task& /*task*/)
{
    const Path project = arguments.text("PROJECT");
    const bool erases = arguments.has("--delete");
    ProjectFile file(project, erases ? ProjectFile::Access::Write : ProjectFile::Access::Read);
    const std::vector<Run> runs = runHeadings(file);
    if (!arguments.has("RUN")) {
        if (arguments.countOf({"--delete", "--within", "-o"}) > 0) {
            fail("Name a run: \"waypost-cli runs PROJECT\" lists them");
        }
        listRuns(runs, project, arguments.has("--json"));
        return;
    }
    const auto run = std::ranges::find(runs, arguments.text("RUN"), runIdText);
    if (run == runs.end()) {
        fail("{} has no run \"{}\"", project.string(), arguments.text("RUN"));
    }
    if (erases) {
        file.eraseRun(run->id);
    } else {
        showRun(loadRun(file, *run), project, arguments);
    }
}

} // namespace

Command runsCommand()
{
    return {"runs",
            "List a project's runs, or show one with the command that repeats it",
            {{"PROJECT", "PROJECT", "A .waypost file", true},
             {"RUN", "RUN", "A run's id, from the list"},
             {"--within", "METRES", "Also give the share of scans within this distance", false, true},
             writing({"-o,--output", "FILE.csv", "Write each test scan's truth, fix and error"}),
             {"--delete", "", "Delete the run"},
             {"--json", "", "Print JSON"}},
            runRuns};
}

} // namespace waypost::cli
