#include "app/cli/sources.h"

#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/storeys.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"

namespace waypost::cli {

Option sourceArgument()
{
    return reading({"SOURCE", "SOURCE", "A project, or a survey file, folder or archive", true});
}

Option sourceArguments()
{
    Option option = sourceArgument();
    option.repeated = true;
    return option;
}

std::vector<Option> withReaderFlags(std::vector<Option> options)
{
    options.insert(
        options.end(),
        {{"--signal", "dbm|linear", "The unit of the signals"},
         {"--not-heard", "VALUE|none", "The number that stands for \"not heard\""},
         {"--column", "NAME=ROLE",
          "A column's role: " + joined({columnRoleNames.begin(), columnRoleNames.end()}), false, true},
         {"--scale", "METRES", "The length of one unit of x and y"},
         {"--sheet", "NAME", "The sheet of a workbook"},
         {"--header", "LINE", "The line that names the columns; with 0, they are called 1, 2, 3..."},
         {"--dates", "dmy|mdy", "Whether the day or the month comes first"},
         {"--decimal", "point|comma", "The decimal mark"},
         {"--strict", "", "Fail if any row is refused"}});
    return options;
}

ReadOptions readOptions(const Arguments& arguments)
{
    const auto isFirstOf = [&](const char* name, std::string_view first, std::string_view second) {
        return indexAmong({first, second}, arguments.text(name), name) == 0;
    };
    ReadOptions options{.scale = arguments.positive("--scale"),
                        .sheet = arguments.text("--sheet"),
                        .strict = arguments.has("--strict")};
    if (arguments.has("--signal")) {
        options.unit = isFirstOf("--signal", "dbm", "linear") ? SignalUnit::Dbm : SignalUnit::Linear;
    }
    if (arguments.has("--not-heard")) {
        options.notHeard.emplace(lowerCase(arguments.text("--not-heard")) == "none"
                                     ? std::nullopt
                                     : arguments.number("--not-heard"));
    }
    for (const std::string& assignment : arguments.all("--column")) {
        const size_t split = assignment.rfind('=');
        if (split == std::string::npos) {
            fail("--column is \"{}\", but must be NAME=ROLE", assignment);
        }
        options.roles[lowerCase(assignment.substr(0, split))] =
            enumNamed<ColumnRole>(columnRoleNames, assignment.substr(split + 1), "The role in --column");
    }
    if (arguments.has("--header")) {
        options.headerLine = arguments.integer("--header", 0);
    }
    if (arguments.has("--dates")) {
        options.dateOrder = isFirstOf("--dates", "dmy", "mdy") ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    if (arguments.has("--decimal")) {
        options.decimalMark = isFirstOf("--decimal", "point", "comma") ? '.' : ',';
    }
    return options;
}

void reportReading(const Source& source)
{
    for (const std::string& warning : source.warnings) {
        fmt::print(stderr, "{}\n", warning);
    }
    for (const Refusal& refusal : source.refusals) {
        fmt::print(stderr, "Rows refused: {}, as {} (first: {})\n", refusal.rows, refusal.reason,
                   refusal.first);
    }
}

Source readAndReport(const Path& path, const ReadOptions& options, const Task& task)
{
    Source source = readSource(path, options, task);
    reportReading(source);
    return source;
}

ScanTable readSources(const Arguments& arguments, std::string_view name, const Task& task,
                      const KnownSite& site, const std::function<void(const Source&)>& look)
{
    ReadOptions options = readOptions(arguments);
    options.unit = options.unit ? options.unit : site.unit;
    const std::vector<std::string>& paths = arguments.all(name);
    const double share = 1.0 / paths.size();
    ScanTable table;
    std::vector<Floor> floors = site.floors;
    for (size_t i = 0; i < paths.size(); ++i) {
        Source source = readAndReport(paths[i], options, task.part(i * share, (i + 1) * share));
        if (look) {
            look(source);
        }
        if (!source.namesFloors && floors.size() == 1) {
            source.table.floors[0].name = floors[0].name;
        }
        if (!source.givesHeights) {
            adoptHeights(source.table, floors);
        }
        internAll(source.table.floors, floors);
        if (i == 0) {
            table = std::move(source.table);
        } else {
            table.append(source.table);
        }
    }
    return table;
}

ScanTable readSourcesFor(const Project& project, const Arguments& arguments, std::string_view name,
                         const Task& task)
{
    const auto isProject = [](const std::string& path) { return ProjectFile::isDatabase(path); };
    const ScanTable table = readSources(arguments, name, task, {project.unit});
    // A project gives its scans less its offsets already.
    return std::ranges::any_of(arguments.all(name), isProject) ? table : lessOffsets(table, project.devices);
}

std::string countedScans(size_t count, bool simulated)
{
    return counted(count, simulated ? "simulated scan" : "scan");
}

ScanTable withoutTestSurveys(ScanTable table)
{
    const auto rows = table.rowsToLearn();
    if (rows.size() == table.size()) {
        return table;
    }
    if (rows.empty()) {
        fail("There is nothing to learn from: every scan is in a test survey");
    }
    fmt::print(stderr, "Left out {} of test surveys\n", counted(table.size() - rows.size(), "scan"));
    return table.select(rows);
}

} // namespace waypost::cli
