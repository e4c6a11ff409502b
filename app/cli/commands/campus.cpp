#include "core/simulation/campus.h"

#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/plain_table.h"
#include "core/formats/result_file.h"

namespace waypost::cli {
namespace {

void runCampus(const Arguments& arguments, const Task& task)
{
    constexpr int64_t mostScans = 2'000'000; // as a table, they still fit in one source
    CampusOrder order;
    order.scans = arguments.integer("--scans", static_cast<int64_t>(order.scans), 0, mostScans);
    order.testScans =
        arguments.integer("--test-scans", static_cast<int64_t>(order.testScans), 0, mostScans / 10);
    order.floors = static_cast<int>(arguments.integer("--floors", order.floors, 1, 200));
    const ScanTable table = simulateCampus(order, task);
    const Path path = arguments.text("-o");
    if (lowerCase(path.extension().string()) == ".csv") {
        writeResult(path, sparseTable(table, task));
        fmt::print("{}: {}\n", path.string(), counted(table.size(), "simulated scan"));
    } else {
        Project project;
        addScans(project, table);
        createSimulatedProject(path, project);
    }
}

} // namespace

Command campusCommand()
{
    return {"campus",
            "Simulate a very large survey, to try things at scale",
            {{"--scans", "N", "Scans in the training survey; by default 100000"},
             {"--test-scans", "N", "Scans in the test survey; by default 1000"},
             {"--floors", "N", "Floors, of 400 transmitters each; by default 50"},
             writing({"-o,--output", "FILE", "The project to make, or a table if it ends in .csv", true})},
            runCampus};
}

} // namespace waypost::cli
