#include "app/cli/run_output.h"

#include "core/base/text.h"

namespace waypost::cli {
namespace {

Json intervalJson(const std::optional<Interval>& interval)
{
    return interval ? Json::array({interval->low, interval->high}) : Json();
}

Json confusionJson(const Scoring& scoring)
{
    std::vector<std::string> names;
    std::ranges::transform(scoring.floors, std::back_inserter(names), &Floor::name);
    return {{"floors", names}, {"counts", floorConfusion(scoring)}};
}

} // namespace

std::vector<double> distancesFrom(const Arguments& arguments)
{
    std::vector<double> distances;
    for (const std::string& text : arguments.all("--within")) {
        distances.push_back(parseNumber(text).value_or(-1));
        if (distances.back() < 0) {
            fail("--within is \"{}\", but must be a distance in metres, such as 2.5", text);
        }
    }
    return distances;
}

Json resultJson(const TrialResult& result, std::span<const double> distances)
{
    const Metrics metrics = metricsOf(result.scoring);
    Json within = Json::object();
    for (const double metres : distances) {
        within[fmt::format("{}", metres)] = shareWithin(result.scoring, metres);
    }
    return {{"mean", metrics.mean},
            {"median", metrics.median},
            {"p75", metrics.p75},
            {"p90", metrics.p90},
            {"p95", metrics.p95},
            {"max", metrics.worst},
            {"rmse", metrics.rmse},
            {"horizontal_mean", metrics.horizontalMean},
            {"floor_hit", metrics.floorHit},
            {"ipin", metrics.ipin},
            {"within", within},
            {"radius_hit", metrics.radiusHit ? Json(*metrics.radiusHit) : Json()},
            {"scans", metrics.scans},
            {"no_fix", metrics.withoutFix},
            {"outside", metrics.outside},
            {"tune_seconds", result.costs.tuneSeconds},
            {"train_seconds", result.costs.trainSeconds},
            {"batch_seconds", result.costs.batchSeconds},
            {"fix_seconds", result.costs.fixSeconds},
            {"model_bytes", std::llround(result.costs.modelBytes)},
            {"settings", result.settings.front().values()},
            {"fold_means", result.meanErrors}};
}

Json splitJson(const SplitOptions& split)
{
    return {{"by", splitName(split.by)},
            {"test_share", split.by == SplitBy::Survey || split.folds > 1 ? Json() : Json(split.testShare)},
            {"folds", split.folds},
            {"seed", split.seed},
            {"seeds", split.seeds}};
}

Json runJson(const Run& run, const Run& best, std::span<const double> distances)
{
    Json json{{"name", run.contender.name()}};
    json.update(resultJson(run.result, distances));
    json["mean_interval"] = intervalJson(run.meanInterval);
    json["p75_interval"] = intervalJson(run.p75Interval);
    json["behind_best_interval"] = intervalJson(differenceInterval(run.result.scoring, best.result.scoring));
    json["floor_confusion"] = confusionJson(run.result.scoring);
    json["convergence"] = run.result.convergence.front();
    if (run.fairMean) {
        json["mean_by_point"] = *run.fairMean;
    }
    return json;
}

std::string splitText(const SplitOptions& split)
{
    std::string text = fmt::format("by {}", splitName(split.by));
    if (split.folds > 1) {
        text += fmt::format(", {} folds", split.folds);
    } else if (split.by != SplitBy::Survey) {
        text += fmt::format(", {:g}% held out", 100 * split.testShare);
    }
    return text + (split.seeds > 1 ? fmt::format(", seeds {} to {}", split.seed, split.seed + split.seeds - 1)
                                   : fmt::format(", seed {}", split.seed));
}

std::string resultHeading(std::span<const double> distances)
{
    std::string text;
    for (const char* title : {"mean m", "median", "P75", "P95", "RMSE", "IPIN", "floor", "no fix", "tune s",
                              "train s", "fix µs", "model kB"}) {
        text += fmt::format(" {:>8}", title);
    }
    for (const double metres : distances) {
        text += fmt::format(" {:>8}", fmt::format("≤ {} m", metres));
    }
    return text + '\n';
}

std::string resultRow(const TrialResult& result, std::span<const double> distances)
{
    const Metrics metrics = metricsOf(result.scoring);
    const Costs& costs = result.costs;
    std::string text;
    for (const double metres :
         {metrics.mean, metrics.median, metrics.p75, metrics.p95, metrics.rmse, metrics.ipin}) {
        text += fmt::format(" {:8.3f}", metres);
    }
    text += fmt::format(" {:7.1f}% {:8}", 100 * metrics.floorHit, metrics.withoutFix);
    text += costs.modelBytes > 0
                ? fmt::format(" {:8.3f} {:8.3f} {:8.1f} {:8.0f}", costs.tuneSeconds, costs.trainSeconds,
                              1e6 * costs.fixSeconds, costs.modelBytes / 1000)
                : fmt::format(" {0:>8} {0:>8} {0:>8} {0:>8}", "-");
    for (const double metres : distances) {
        text += fmt::format(" {:7.1f}%", 100 * shareWithin(result.scoring, metres));
    }
    return text + '\n';
}

} // namespace waypost::cli
