#include "app/cli/commands.h"
#include "app/cli/method_options.h"
#include "app/cli/sources.h"
#include "core/formats/csv.h"
#include "core/formats/result_file.h"
#include "core/storage/project_file.h"
#include "core/tracking/tracking.h"

namespace waypost::cli {
namespace {

std::string fixesCsv(const Model& model, const ScanTable& table, const std::vector<Fix>& fixes)
{
    std::string csv = "scan,walk,time,x,y,z,floor,radius,status\n";
    for (size_t row = 0; row < fixes.size(); ++row) {
        const Scan& scan = table.scans[row];
        const auto& [status, at, radius] = fixes[row];
        const std::string position = fixes[row].hasPosition() ? csvPosition(at, model.floors()) : ",,,";
        csv += fmt::format("{},{},{},{},{},{}\n", row + 1,
                           scan.walk ? csvText(table.walks[*scan.walk].name) : "",
                           scan.time ? std::to_string(*scan.time) : "", position,
                           radius ? fmt::format("{:.4f}", *radius) : "", statusName(status));
    }
    return csv;
}

void runLocate(const Arguments& arguments, const Task& task)
{
    const auto tracking = arguments.choice<Tracking>("--track", trackingNames);
    const Model model = modelFrom(arguments);
    ReadOptions options = readOptions(arguments);
    options.unit = options.unit.value_or(model.description().frame.unit);
    options.strict = true; // a missing row would put every later fix beside the wrong scan
    if (!ProjectFile::isDatabase(arguments.text("SOURCE"))) {
        options.view = ScanView::Raw; // as would one that is marked [off]
    }
    const ScanTable table = readAndReport(arguments.text("SOURCE"), options, task.part(0, 0.3)).table;
    writeResult(arguments.text("-o"),
                fixesCsv(model, table, track(model, table, tracking, task.part(0.3, 1))));
    if (model.description().simulated || table.isSimulated()) {
        fmt::print(stderr, "These fixes rest on simulated scans\n");
    }
}

} // namespace

Command locateCommand()
{
    return {
        "locate", "Give each scan a position",
        withReaderFlags({reading({"MODEL", "MODEL", "A .wpm file", true}),
                         sourceArgument(),
                         {"--track", "off|live|smooth",
                          "Follow each walker, from the past alone (live) or the whole walk (smooth)"},
                         writing({"-o,--output", "FIXES.csv", "The table to write, one row a scan", true})}),
        runLocate};
}

} // namespace waypost::cli
