#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/offscreen.h"
#include "app/cli/sources.h"
#include "core/advice/advice.h"
#include "core/advice/suspects.h"
#include "core/base/plural.h"
#include "core/storage/project_file.h"

namespace waypost::cli {
namespace {

Project projectToAdvise(const Arguments& arguments, const Task& task)
{
    const Path path = arguments.text("SOURCE");
    if (ProjectFile::isDatabase(path)) {
        return ProjectFile(path, ProjectFile::Access::Read).load();
    }
    Project project;
    addScans(project, readSources(arguments, "SOURCE", task));
    return project;
}

Json describeCheck(const std::optional<SurveyCheck>& check, std::optional<double> target)
{
    constexpr std::array verdicts{"short", "nearly", "reached"};
    if (!check) {
        return {};
    }
    return {{"method", check->method},
            {"p90", check->p90},
            {"p90_interval", check->interval ? Json{check->interval->low, check->interval->high} : Json()},
            {"target", target ? Json(*target) : Json()},
            {"verdict", target ? Json(verdicts.at(static_cast<size_t>(check->against(*target)))) : Json()}};
}

Json describeFloorAdvice(const Floor& floor, const FloorSurvey& survey, const FloorAdvice& advice)
{
    Json next = Json::array();
    for (const auto& [at, planned, gap] : advice.next) {
        next.push_back({{"x", at.x}, {"y", at.y}, {"gap", gap}, {"planned", planned != Uid::None}});
    }
    return {{"floor", floor.name},
            {"places", survey.places.size()},
            {"gap_p90", quantileOver(advice.coverage, 0.9)},
            {"expected_error", quantileOver(advice.expectedError, 0.5)},
            {"next", next}};
}

Json describeSuspect(const SuspectPoint& suspect, const ScanTable& table)
{
    const auto spot = [&](const Position& at) {
        return Json{{"x", at.x}, {"y", at.y}, {"floor", table.floors[at.floor].name}};
    };
    Json json = spot(suspect.at);
    json["sounds_like"] = spot(suspect.likely);
    return json;
}

std::string spotText(const Json& spot)
{
    return fmt::format("({:.2f}, {:.2f})", spot["x"].get<double>(), spot["y"].get<double>());
}

void printCheck(const Json& check)
{
    if (check.is_null()) {
        fmt::print("There are too few points for a held-out error\n");
        return;
    }
    fmt::print("Held-out P90 by {}: {:.3g} m\n", check["method"].get<std::string>(),
               check["p90"].get<double>());
    if (!check["target"].is_null()) {
        fmt::print("Target of {} m: {}\n", check["target"].get<double>(),
                   check["verdict"].get<std::string>());
    }
}

void printAdvice(const Json& advice)
{
    fmt::print("{}", advice["simulated"] ? "Simulated data\n" : "");
    printCheck(advice["held_out"]);
    for (const Json& floor : advice["floors"]) {
        fmt::print("\nFloor {}: {}. {}\n", floor["floor"].get<std::string>(),
                   counted(floor["places"].get<size_t>(), "place"),
                   floor["next"].empty() ? "Give it a plan or three points to get suggestions"
                                         : "Measure next:");
        for (const Json& spot : floor["next"]) {
            fmt::print("  {}{}\n", spotText(spot), spot["planned"] ? ", planned" : "");
        }
    }
    fmt::print("\nPoints that disagree with their neighbours: {}\n", advice["suspects"].size());
    for (const Json& suspect : advice["suspects"]) {
        fmt::print("  {} on floor {} sounds like {} on floor {}\n", spotText(suspect),
                   suspect["floor"].get<std::string>(), spotText(suspect["sounds_like"]),
                   suspect["sounds_like"]["floor"].get<std::string>());
    }
}

void runAdvise(const Arguments& arguments, const Task& task)
{
    const auto application = offscreenApplication();
    const size_t count = arguments.integer("--next", 5, 0, 1000);
    const std::optional<double> target = arguments.positive("--target");
    const Project project = projectToAdvise(arguments, task.part(0, 0.1));
    const ScanTable table = scansToLearn(project);
    const auto check = checkSurvey(table, task.part(0.1, 1), arguments.text("--method"));

    Json advice{{"simulated", project.isSimulated()},
                {"held_out", describeCheck(check, target ? target : targetP90(project))},
                {"floors", Json::array()},
                {"suspects", Json::array()}};
    for (const Floor& floor : project.floorsByHeight()) {
        const Plan* plan = project.plans.find(floor.id);
        const FloorSurvey survey(project, floor, table, check);
        advice["floors"].push_back(describeFloorAdvice(
            floor, survey, adviseFloor(survey, plan ? findOutline(*plan) : Outline(), count, task)));
    }
    for (const SuspectPoint& suspect : findSuspects(table, task)) {
        advice["suspects"].push_back(describeSuspect(suspect, table));
    }
    arguments.has("--json") ? printJson(advice) : printAdvice(advice);
}

} // namespace

Command adviseCommand()
{
    return {"advise",
            "Say where to measure next, whether the survey is good enough, and which points look wrong",
            withReaderFlags({sourceArgument(),
                             {"--next", "N", "Suggestions a floor (default 5)"},
                             {"--target", "METRES", "The P90 error wanted (default: the project's)"},
                             {"--method", "M", "The method to judge by (default: the most accurate)"},
                             {"--json", "", "Print JSON"}}),
            runAdvise};
}

} // namespace waypost::cli
