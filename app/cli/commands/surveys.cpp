#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "core/base/plural.h"
#include "core/site/scan_groups.h"
#include "core/storage/project_file.h"

namespace waypost::cli {
namespace {

Json describeGroup(const Project& project, GroupBy by, const ScanGroup& group)
{
    Json json{{"name", group.name}, {"scans", group.scans}, {"in_use", group.inUse}};
    if (by == GroupBy::Survey) {
        const auto survey = std::ranges::find(project.surveys, group.name, &Survey::name);
        json.update({{"test", survey->test}, {"simulated", survey->simulated}});
    }
    return json;
}

void runSurveys(const Arguments& arguments, const Task& /*task*/)
{
    using Name = const std::string&;
    const auto by = arguments.choice<GroupBy>("--by", std::array{"survey", "device", "date"});
    Project project;
    const std::map<std::string, std::function<void(Name)>> edits{
        {"--off", [&](Name name) { switchGroup(project, by, name, false); }},
        {"--on", [&](Name name) { switchGroup(project, by, name, true); }},
        {"--delete", [&](Name name) { eraseGroup(project, by, name); }},
        {"--test", [&](Name name) { markAsTest(project, name, true); }},
        {"--train", [&](Name name) { markAsTest(project, name, false); }},
    };
    const bool writes =
        std::ranges::any_of(edits, [&](const auto& edit) { return arguments.has(edit.first); });
    ProjectFile file(arguments.text("PROJECT"),
                     writes ? ProjectFile::Access::Write : ProjectFile::Access::Read);
    const Project before = project = file.load();
    for (const auto& [flag, edit] : edits) {
        std::ranges::for_each(arguments.all(flag), edit);
    }
    if (writes) {
        file.save(before, project);
    }

    Json list = Json::array();
    for (const ScanGroup& group : scanGroups(project, by)) {
        const Json& row = list.emplace_back(describeGroup(project, by, group));
        if (!arguments.has("--json")) {
            fmt::print("{:>14} {:8} in use  {}{}{}\n", counted(group.scans, "scan"), group.inUse, group.name,
                       row.value("test", false) ? "  [test]" : "",
                       row.value("simulated", false) ? "  [simulated]" : "");
        }
    }
    if (arguments.has("--json")) {
        printJson(list);
    }
}

} // namespace

Command surveysCommand()
{
    return {"surveys",
            "List, switch off or delete scans by survey, device or date",
            {{"PROJECT", "FILE", "The project", true},
             {"--by", "KIND", "survey (the default), device or date"},
             {"--off", "NAME", "Leave these scans out of training and testing", false, true},
             {"--on", "NAME", "Use these scans again", false, true},
             {"--delete", "NAME", "Delete these scans for good", false, true},
             {"--test", "SURVEY", "Mark a survey as a test survey", false, true},
             {"--train", "SURVEY", "Take that mark off", false, true},
             {"--json", "", "Print JSON"}},
            runSurveys};
}

} // namespace waypost::cli
