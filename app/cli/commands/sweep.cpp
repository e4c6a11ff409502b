#include "app/cli/commands.h"
#include "app/cli/experiment_options.h"
#include "app/cli/run_output.h"
#include "core/base/text.h"
#include "core/evaluation/data_sweep.h"

namespace waypost::cli {
namespace {

Json sweepJson(const Experiment& experiment, std::span<const SweepCell> cells,
               std::span<const double> distances)
{
    Json rows = Json::array();
    for (const SweepCell& cell : cells) {
        Json row{{"method", cell.contender}};
        for (const auto& [name, value] : cell.at.values()) {
            const auto number = parseNumber(value);
            row["at"][name] = number ? Json(*number) : Json(value);
        }
        row.update(resultJson(cell.result, distances));
        rows.push_back(std::move(row));
    }
    return {{"split", splitJson(experiment.split)},
            {"data_hash", hashText(experiment.hash)},
            {"simulated", experiment.table.isSimulated()},
            {"rows", rows}};
}

void printSweep(const Experiment& experiment, std::span<const SweepCell> cells,
                std::span<const double> distances)
{
    fmt::print("{}Split {}; data {}\n\n", experiment.table.isSimulated() ? "Simulated data. " : "",
               splitText(experiment.split), hashText(experiment.hash));
    for (const auto& [name, value] : cells.front().at.values()) {
        fmt::print("{:18}", name);
    }
    fmt::print("{:14}{}", "method", resultHeading(distances));
    for (const SweepCell& cell : cells) {
        for (const auto& [name, value] : cell.at.values()) {
            fmt::print("{:18}", value);
        }
        fmt::print("{:14}{}", cell.contender, resultRow(cell.result, distances));
    }
}

void runSweepCommand(const Arguments& arguments, const Task& task)
{
    const std::vector<Contender> contenders = contendersFrom(arguments);
    const std::vector<double> distances = distancesFrom(arguments);
    const Experiment experiment = experimentFrom(arguments, task.part(0, 0.02));
    std::vector<Axis> axes;
    for (const std::string_view over : arguments.all("--over")) {
        const size_t equals = over.find('=');
        axes.push_back(axisNamed(over.substr(0, equals),
                                 equals == std::string_view::npos ? "" : over.substr(equals + 1),
                                 experiment.table, contenders));
        if (std::ranges::count(axes, axes.back().name, &Axis::name) > 1) {
            fail("--over names {} twice: give its values once, separated by commas", axes.back().name);
        }
    }
    const std::vector<SweepCell> cells = runSweep(sweepOf(experiment, contenders, axes), task.part(0.02, 1));
    if (arguments.has("--json")) {
        printJson(sweepJson(experiment, cells, distances));
    } else {
        printSweep(experiment, cells, distances);
    }
}

} // namespace

Command sweepCommand()
{
    return {"sweep", "Measure error against a setting of a method or of the data",
            withExperimentFlags(
                {{"--over", "NAME[=A,B]",
                  "A method's setting, labelled-share, point-spacing, transmitter-count or dead-share", true,
                  true}}),
            runSweepCommand};
}

} // namespace waypost::cli
