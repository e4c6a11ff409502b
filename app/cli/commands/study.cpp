#include "core/studies/study.h"

#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "core/base/text.h"

namespace waypost::cli {
namespace {

Json describeStudyRow(const StudyRow& row, int seeds)
{
    Json json{{"method", row.method},
              {"metric", row.metric},
              {"value", row.value},
              {"paper", row.paper ? Json(*row.paper) : Json()},
              {"unit", row.unit}};
    for (const auto& [name, value] : row.settings.values()) {
        json[name] = parseNumber(value) ? Json::parse(value) : Json(value);
    }
    json.update({{"seeds", seeds}, {"simulated", true}});
    return json;
}

void printStudy(const Study& study, const StudyResult& result, int seeds)
{
    fmt::print("{}, after {}\nSimulated. Seeds: {}\n", study.title.toStdString(), study.paper.toStdString(),
               seeds);
    std::string heading;
    for (const StudyRow& row : result.rows) {
        const std::string next = fmt::format("{} {}", row.settings.text("part"), settingsText(row));
        if (std::exchange(heading, next) != next) {
            fmt::print("\n{}\n", trimmed(heading));
        }
        const std::string line = fmt::format("{:16}{:20}{:9.3f} {:8}{}", row.method, row.metric, row.value,
                                             row.unit, row.paper ? fmt::format("paper: {}", *row.paper) : "");
        fmt::print("  {}\n", trimmed(line));
    }
    fmt::print("\nThe paper's claims\n");
    for (const auto& [text, reproduced] : result.claims) {
        fmt::print("  {:16}{}\n", reproduced ? "reproduced" : "not reproduced", text.toStdString());
    }
}

void listStudies(bool asJson)
{
    Json list = Json::array();
    std::vector<std::string> lines;
    for (const Study& study : allStudies()) {
        list.push_back({{"name", study.name}, {"summary", study.summary.toStdString()}});
        lines.push_back(fmt::format("{:14}{}", study.name, study.summary.toStdString()));
    }
    asJson ? printJson(list) : fmt::print("{}\n", joined(lines, "\n"));
}

void runStudy(const Arguments& arguments, const Task& task)
{
    if (!arguments.has("NAME")) {
        listStudies(arguments.has("--json"));
        return;
    }
    const Study study = studyNamed(arguments.text("NAME"));
    const auto seeds = static_cast<int>(arguments.integer("--seeds", study.seeds, 1, Study::mostSeeds));
    const StudyResult result = study.run(seeds, task);
    if (!arguments.has("--json")) {
        printStudy(study, result, seeds);
        return;
    }
    Json rows = Json::array();
    for (const StudyRow& row : result.rows) {
        rows.push_back(describeStudyRow(row, seeds));
    }
    printJson(rows);
}

} // namespace

Command studyCommand()
{
    return {"study",
            "Repeat a paper's experiment on the simulator, or list the studies",
            {{"NAME", "NAME", "The study"},
             {"--seeds", "N", "How many times to repeat it"},
             {"--json", "", "Print JSON"}},
            runStudy};
}

} // namespace waypost::cli
