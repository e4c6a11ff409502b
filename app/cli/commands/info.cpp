#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "core/site/heard_transmitters.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"

namespace waypost::cli {
namespace {

Json describeProject(const Project& project)
{
    const ScanTable table = scanTable(project, ScanView::Raw);
    return {{"scans", table.size()},
            {"crowd_scans", std::ranges::count(table.scans, std::optional<Position>(), &Scan::position)},
            {"transmitters", heardTransmitters(table).size()},
            {"floors", project.floors.size()},
            {"plans", project.plans.size()},
            {"points", project.points.size()},
            {"walks", project.walks.size()},
            {"surveys", project.surveys.size()},
            {"devices", table.devices.size() - 1},
            {"signal", unitName(project.unit)},
            {"simulated", table.isSimulated()}};
}

void runInfo(const Arguments& arguments, const Task& /*task*/)
{
    const Json info =
        describeProject(ProjectFile(arguments.text("PROJECT"), ProjectFile::Access::Read).load());
    if (arguments.has("--json")) {
        printJson(info);
        return;
    }
    for (const auto& [name, value] : info.items()) {
        fmt::print("{:14}{}\n", name, value.is_string() ? value.get<std::string>() : value.dump());
    }
}

} // namespace

Command infoCommand()
{
    return {"info",
            "Count what a project holds",
            {{"PROJECT", "FILE", "The project", true}, {"--json", "", "Print JSON"}},
            runInfo};
}

} // namespace waypost::cli
