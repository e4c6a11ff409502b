#include "app/cli/commands.h"
#include "app/cli/experiment_options.h"
#include "app/cli/outputs.h"
#include "app/cli/run_output.h"
#include "core/base/plural.h"
#include "core/evaluation/own_fixes.h"
#include "core/evaluation/run_export.h"
#include "core/evaluation/run_store.h"
#include "core/formats/result_file.h"

namespace waypost::cli {
namespace {

const Run& mostAccurate(std::span<const Run> runs)
{
    return *std::ranges::min_element(runs, {}, [](const Run& run) { return run.metrics.mean; });
}

void printComparisonNotes(const Run& run, const Run& best)
{
    const std::string& name = run.contender.name();
    const auto difference = differenceInterval(run.result.scoring, best.result.scoring);
    if (&run != &best && difference && difference->contains(0)) {
        fmt::print("{}: no clear difference from {} (95% interval {:+.3f} to {:+.3f} m)\n", name,
                   best.contender.name(), difference->low, difference->high);
    }
    if (run.fairMean) {
        fmt::print("{}: with whole points held out the mean is {:.3f} m, {:.2f} times this\n", name,
                   *run.fairMean, *run.fairMean / run.metrics.mean);
    }
}

void printComparison(const Experiment& experiment, std::span<const Run> runs,
                     std::span<const double> distances)
{
    fmt::print("{}{} to train and {} to test, {}; data {}\n\n",
               experiment.table.isSimulated() ? "Simulated data: " : "",
               counted(experiment.trainScans(), "scan"), experiment.testScans(), splitText(experiment.split),
               hashText(experiment.hash));
    fmt::print("{:14}{}", "method", resultHeading(distances));
    for (const Run& run : runs) {
        fmt::print("{:14}{}", run.contender.name(), resultRow(run.result, distances));
    }
    for (const Run& run : runs) {
        printComparisonNotes(run, mostAccurate(runs));
    }
}

Json comparisonJson(const Experiment& experiment, std::span<const Run> runs,
                    std::span<const double> distances)
{
    Json methods = Json::array();
    for (const Run& run : runs) {
        methods.push_back(runJson(run, mostAccurate(runs), distances));
    }
    return {{"train_scans", experiment.trainScans()},      {"test_scans", experiment.testScans()},
            {"split", splitJson(experiment.split)},        {"data_hash", hashText(experiment.hash)},
            {"simulated", experiment.table.isSimulated()}, {"methods", methods}};
}

std::unique_ptr<ProjectFile> projectToKeepRunsIn(const Arguments& arguments)
{
    if (!arguments.has("--keep")) {
        return nullptr;
    }
    if (arguments.all("SOURCE").size() > 1 || arguments.has("--test") ||
        !ProjectFile::isDatabase(arguments.text("SOURCE"))) {
        fail("--keep needs one project as its only source: import the scans first");
    }
    return std::make_unique<ProjectFile>(arguments.text("SOURCE"), ProjectFile::Access::Write);
}

void onlyWriteSplit(const Experiment& experiment, const Arguments& arguments)
{
    if (arguments.countOf({"--fixes", "--keep", "-o"}) > 0) {
        fail("--write-split compares nothing: leave out --fixes, --keep and -o");
    }
    const Path folder = arguments.text("--write-split");
    const auto [train, test] = splitFilesIn(folder);
    for (const Path& written : {folder, train, test}) {
        requireNotGivenAs("SOURCE", written, arguments);
        requireNotGivenAs("--test", written, arguments);
    }
    writeSplit(experiment, folder);
    fmt::print(stderr, "Wrote {} to train.csv and {} to test.csv\n", counted(experiment.trainScans(), "scan"),
               experiment.testScans());
}

void runCompare(const Arguments& arguments, const Task& task)
{
    const std::vector<Contender> contenders = contendersFrom(arguments);
    const std::vector<double> distances = distancesFrom(arguments);
    const Experiment experiment = experimentFrom(arguments, task.part(0, 0.05));
    if (arguments.has("--write-split")) {
        onlyWriteSplit(experiment, arguments);
        return;
    }
    const auto project = projectToKeepRunsIn(arguments);

    std::vector<Run> runs;
    for (const std::string& path : arguments.all("--fixes")) {
        runs.push_back(runOwnFixes(experiment, path));
    }
    const double step = 0.95 / static_cast<double>(contenders.size());
    for (size_t index = 0; index < contenders.size(); ++index) {
        const double start = 0.05 + step * static_cast<double>(index);
        runs.push_back(runContender(experiment, contenders[index], task.part(start, start + step)));
    }
    std::vector<const Run*> all;
    for (Run& run : runs) {
        if (project) {
            run.id = newUid();
            run.pinned = true;
            keepRun(*project, run);
        }
        all.push_back(&run);
    }
    if (arguments.has("-o")) {
        writeResult(arguments.text("-o"), outcomesCsv(all));
    }
    if (arguments.has("--json")) {
        printJson(comparisonJson(experiment, runs, distances));
    } else {
        printComparison(experiment, runs, distances);
    }
}

} // namespace

Command compareCommand()
{
    return {
        "compare", "Train methods on one part of the scans and judge them on the rest",
        withExperimentFlags(
            {{"--write-split", "FOLDER", "Only write the split's train.csv and test.csv"},
             reading({"--fixes", "FILE.csv", "Also score another program's fixes for test.csv", false, true}),
             {"--keep", "", "Keep the runs in the project"},
             writing({"-o,--output", "FILE.csv", "Write each test scan's truth, fix and error"})}),
        runCompare};
}

} // namespace waypost::cli
