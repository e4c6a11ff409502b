#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/method_options.h"
#include "app/cli/sources.h"
#include "core/evaluation/metrics.h"
#include "core/monitoring/history.h"

namespace waypost::cli {
namespace {

using fusion::Change;

Json errorJson(const Scoring& scoring)
{
    if (scoring.outcomes.empty()) {
        return {};
    }
    const Metrics metrics = metricsOf(scoring);
    return {{"mean", metrics.mean},
            {"p75", metrics.p75},
            {"floor_hit", metrics.floorHit},
            {"outside", metrics.outside}};
}

Json periodJson(const PeriodReport& report, std::span<const Floor> floors)
{
    Json transmitters = Json::array();
    for (const TransmitterChange& each : report.transmitters) {
        transmitters.push_back({{"transmitter", each.transmitter},
                                {"change", changeName(each.change)},
                                {"reach", each.reach},
                                {"shift", each.shift}});
    }
    Json stale = Json::array();
    for (const Staleness& square : report.squares) {
        if (square.isStale()) {
            stale.push_back({{"x", square.at.x},
                             {"y", square.at.y},
                             {"floor", floors[square.at.floor].name},
                             {"changed", square.changed}});
        }
    }
    return {{"name", report.name},
            {"time", report.time ? Json(*report.time) : Json()},
            {"scans", report.scans},
            {"test_scans", report.frozen.outcomes.size()},
            {"frozen", errorJson(report.frozen)},
            {"updated", errorJson(report.updated)},
            {"stale_share", report.staleShare()},
            {"stale", stale},
            {"transmitters", transmitters}};
}

void printPeriods(std::span<const PeriodReport> reports)
{
    const auto mean = [](const Scoring& scoring) {
        return scoring.outcomes.empty() ? "-" : fmt::format("{:.2f} m", metricsOf(scoring).mean);
    };
    constexpr std::string_view row = "{:>7}{:>10}{:>10}{:>6}{:>6}{:>7}{:>7}  {}\n";
    fmt::print(row, "scans", "frozen", "updated", "lost", "new", "moved", "stale", "period");
    for (const PeriodReport& report : reports) {
        fmt::print(row, report.scans, mean(report.frozen), mean(report.updated), report.countOf(Change::Lost),
                   report.countOf(Change::New), report.countOf(Change::Moved),
                   fmt::format("{:.0f}%", 100 * report.staleShare()), report.name);
    }
}

void runMonitor(const Arguments& arguments, const Task& task)
{
    const TrainingOptions training = trainingOptionsFrom(arguments);
    const MonitorOptions options{methodFrom(arguments).name, training.settings, training.seed,
                                 arguments.choice<PeriodBy>("--by", periodByNames),
                                 arguments.has("--crowd-only")};
    const ScanTable table = readSources(arguments, "SOURCE", task.part(0, 0.1));
    std::vector<PeriodReport> reports;
    monitor(
        table, options, [&](PeriodReport report) { reports.push_back(std::move(report)); },
        task.part(0.1, 1));

    if (arguments.has("--json")) {
        Json periods = Json::array();
        for (const PeriodReport& report : reports) {
            periods.push_back(periodJson(report, table.floors));
        }
        printJson({{"method", options.method}, {"simulated", table.isSimulated()}, {"periods", periods}});
        return;
    }
    fmt::print("Mean error of {}{}\n", options.method, table.isSimulated() ? ", on simulated scans" : "");
    printPeriods(reports);
}

} // namespace

Command monitorCommand()
{
    return {
        "monitor", "Follow a site over time: error, changed transmitters and stale areas",
        withReaderFlags(withMethodFlags(
            {sourceArguments(),
             {"--by", "PERIOD", "survey, month, week or day; by default the first that gives two periods"},
             {"--crowd-only", "", "After the first period, learn as if no scan had a position"},
             {"--json", "", "Print JSON, with each changed transmitter and stale spot"}})),
        runMonitor};
}

} // namespace waypost::cli
