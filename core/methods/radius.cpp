#include "core/methods/radius.h"

#include "core/methods/tuning.h"
#include "core/site/places.h"

namespace waypost {
namespace {

constexpr double coverage = 0.9;
constexpr size_t enoughPlaces = 40;

/// The split-conformal quantile of error over spread. Places are what is independent, so each counts once
/// however many scans it has.
double conformalScale(const Tuning& tuning, const Places& places)
{
    std::vector<std::pair<double, double>> ratios; // and their weights
    for (size_t row = 0; row < tuning.truths.size(); ++row) {
        const Estimate& estimate = tuning.estimates[row];
        ratios.emplace_back(horizontalDistance(estimate.position, tuning.truths[row]) / estimate.spread,
                            1.0 / places.scanCounts[places.ofScan[row]]);
    }
    std::ranges::sort(ratios);
    const auto count = static_cast<double>(places.size());
    double wanted = coverage * count * (1 + 1 / static_cast<double>(ratios.size()));
    for (const auto& [ratio, weight] : ratios) {
        wanted -= weight;
        if (wanted <= 0) {
            return ratio;
        }
    }
    return ratios.back().first;
}

} // namespace

std::optional<double> radiusScale(const Method& method, const TrainingSet& set, const Tuning& tuning,
                                  const FitContext& context)
{
    const Places tuned = groupByPlace(tuning.truths);
    if (tuned.size() >= std::min(enoughPlaces, groupByPlace(set.positions).size())) {
        return conformalScale(tuning, tuned);
    }
    Tuning all;
    for (const Holdout& fold : holdOutFolds(set, context.seed, enoughPlaces)) {
        all.append(trySettings(method, fold, tuning.settings, context));
    }
    return all.truths.empty() ? std::nullopt : std::optional(conformalScale(all, groupByPlace(all.truths)));
}

} // namespace waypost
