#include "app/cli/sources.h"

#include "core/base/text.h"

namespace waypost::cli {

std::vector<Option> withReaderFlags(std::vector<Option> options)
{
    options.push_back({"--signal", "dbm|linear", "The unit of the signals, where a file leaves it open"});
    return options;
}

ReadOptions readOptions(const Arguments& arguments)
{
    ReadOptions options;
    if (arguments.has("--signal")) {
        const std::string unit = lowerCase(arguments.text("--signal"));
        if (unit != "dbm" && unit != "linear") {
            fail("--signal is \"{}\", but must be dbm or linear", unit);
        }
        options.unit = unit == "dbm" ? SignalUnit::Dbm : SignalUnit::Linear;
    }
    return options;
}

Source readAndReport(const Path& path, const ReadOptions& options, const Task& task)
{
    Source source = readSource(path, options, task);
    for (const std::string& warning : source.warnings) {
        fmt::print(stderr, "{}\n", warning);
    }
    for (const Refusal& refusal : source.refusals) {
        fmt::print(stderr, "Rows refused: {}, as {} (first: {})\n", refusal.rows, refusal.reason,
                   refusal.first);
    }
    return source;
}

ScanTable readSources(const Arguments& arguments, std::string_view name, const Task& task,
                      std::optional<SignalUnit> unit)
{
    ReadOptions options = readOptions(arguments);
    options.unit = options.unit ? options.unit : unit;
    const std::vector<std::string>& paths = arguments.all(name);
    const double share = 1.0 / paths.size();
    ScanTable table;
    for (size_t i = 0; i < paths.size(); ++i) {
        Source source = readAndReport(paths[i], options, task.part(i * share, (i + 1) * share));
        if (i == 0) {
            table = std::move(source.table);
        } else {
            table.append(source.table);
        }
    }
    return table;
}

ScanTable withoutTestSurveys(ScanTable table)
{
    const auto rows = table.rowsWhere([&](const Scan& scan) { return !table.surveys[scan.survey].test; });
    if (rows.size() == table.size()) {
        return table;
    }
    if (rows.empty()) {
        fail("There is nothing to learn from: every scan is in a test survey");
    }
    fmt::print(stderr, "Left out {} scans of test surveys\n", table.size() - rows.size());
    return table.select(rows);
}

} // namespace waypost::cli
