#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "core/formats/csv.h"
#include "core/formats/result_file.h"
#include "core/tracking/tracking.h"

namespace waypost::cli {
namespace {

std::string fixesCsv(const Model& model, const ScanTable& table, const std::vector<Fix>& fixes)
{
    std::string csv = "scan,walk,time,x,y,z,floor,radius,status\n";
    for (size_t row = 0; row < fixes.size(); ++row) {
        const Scan& scan = table.scans[row];
        const auto& [status, at, radius] = fixes[row];
        const std::string position = fixes[row].hasPosition()
                                         ? fmt::format("{:.4f},{:.4f},{:.4f},{}", at.x, at.y, at.z,
                                                       csvText(model.floors()[at.floor].name))
                                         : ",,,";
        csv += fmt::format("{},{},{},{},{},{}\n", row + 1,
                           scan.walk ? csvText(table.walks[*scan.walk].name) : "",
                           scan.time ? std::to_string(*scan.time) : "", position,
                           radius ? fmt::format("{:.4f}", *radius) : "", statusName(status));
    }
    return csv;
}

Tracking trackingFrom(const Arguments& arguments)
{
    const std::string word = arguments.text("--track", "off");
    const auto* name = std::ranges::find(trackingNames, word);
    if (name == trackingNames.end()) {
        fail("--track is \"{}\", but must be off, live or smooth", word);
    }
    return static_cast<Tracking>(name - trackingNames.begin());
}

void runLocate(const Arguments& arguments, const Task& task)
{
    const Tracking tracking = trackingFrom(arguments);
    const Model model = Model::load(arguments.text("MODEL"));
    ReadOptions options = readOptions(arguments);
    options.unit = options.unit.value_or(model.description().frame.unit);
    options.strict = true; // a missing row would put every later fix beside the wrong scan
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
    return {"locate", "Give each scan a position",
            withReaderFlags({{"MODEL", "MODEL", "A .wpm file", true},
                             {"SOURCE", "SOURCE", "A project, or a survey file, folder or archive", true},
                             {"--track", "off|live|smooth",
                              "Follow each walker, from the past alone (live) or the whole walk (smooth)"},
                             {"-o,--output", "FIXES.csv", "The table to write, one row a scan", true}}),
            runLocate};
}

} // namespace waypost::cli
