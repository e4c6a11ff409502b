#include "core/advice/check.h"

#include "core/base/text.h"
#include "core/evaluation/comparison.h"
#include "core/evaluation/groups.h"
#include "core/methods/registry.h"

namespace waypost {
namespace {

constexpr const char* targetSetting = "target_p90";
constexpr size_t mostScansForFolds = 2500; // past this, one fold tests enough of them

} // namespace

SurveyCheck::Verdict SurveyCheck::against(double target) const
{
    if (p90 > target) {
        return Verdict::Short;
    }
    return interval && interval->high <= target ? Verdict::Reached : Verdict::Nearly;
}

std::optional<SurveyCheck> checkSurvey(const ScanTable& table, const Task& task, const std::string& method)
{
    if (labelledGroups(table, groupsByPoint(table)).size() < fewestCheckedPoints) {
        return std::nullopt;
    }
    const size_t surveyed =
        table.rowsWhere([](const Scan& scan) { return scan.position.has_value(); }).size();
    const Experiment experiment(table,
                                {.by = SplitBy::Point, .folds = surveyed <= mostScansForFolds ? 5 : 1});
    Run run = runContender(experiment, {method.empty() ? allMethods().front().name : method}, task);
    const auto interval = quantileInterval(run.result.scoring, 0.9);
    return SurveyCheck{run.contender.method, std::move(run.result.scoring), run.metrics.p90, interval};
}

std::optional<double> targetP90(const Project& project)
{
    return parseNumber(project.setting(targetSetting).value_or(""));
}

void setTargetP90(Project& project, std::optional<double> metres)
{
    if (metres) {
        project.setSetting(targetSetting, fmt::format("{}", *metres));
    } else {
        project.settings.erase(uidOfName(targetSetting));
    }
}

} // namespace waypost
