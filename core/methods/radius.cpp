#include "core/methods/radius.h"

#include "core/base/statistics.h"
#include "core/methods/tuning.h"
#include "core/site/places.h"

namespace waypost {
namespace {

constexpr double coverage = 0.9;
constexpr size_t enoughPlaces = 40;

/// A scan near a surveyed place matches it so well that its spread is narrower than any held-out scan's, yet
/// the match is often wrong. Nothing has vouched for such spreads, so they are not believed.
double leastSpreadOf(const Tuning& tuning)
{
    std::vector<double> spreads(tuning.estimates.size());
    std::ranges::transform(tuning.estimates, spreads.begin(), &Estimate::spread);
    return quantileOf(std::move(spreads), 0.25);
}

/// The split-conformal quantile of error over spread. Places are what is independent, so each counts once
/// however many scans it has.
RadiusRule conformalRule(const Tuning& tuning, const Places& places)
{
    const double least = leastSpreadOf(tuning);
    std::vector<std::pair<double, double>> ratios; // and their weights
    for (size_t row = 0; row < tuning.truths.size(); ++row) {
        const Estimate& estimate = tuning.estimates[row];
        ratios.emplace_back(horizontalDistance(estimate.position, tuning.truths[row]) /
                                std::max(estimate.spread, least),
                            1.0 / places.scanCounts[places.ofScan[row]]);
    }
    std::ranges::sort(ratios);
    const auto count = static_cast<double>(places.size());
    double wanted = coverage * count * (1 + 1 / static_cast<double>(ratios.size()));
    for (const auto& [ratio, weight] : ratios) {
        wanted -= weight;
        if (wanted <= 0) {
            return {ratio, least};
        }
    }
    return {ratios.back().first, least};
}

} // namespace

RadiusRule radiusRule(const Method& method, const TrainingSet& set, const Tuning& tuning,
                      const FitContext& context)
{
    const Places tuned = groupByPlace(tuning.truths);
    if (tuned.size() >= std::min(enoughPlaces, groupByPlace(set.positions).size())) {
        return conformalRule(tuning, tuned);
    }
    Tuning all;
    for (const Holdout& fold : holdOutFolds(set, context.seed, enoughPlaces)) {
        all.append(trySettings(method, fold, tuning.settings, context));
    }
    return all.truths.empty() ? RadiusRule() : conformalRule(all, groupByPlace(all.truths));
}

} // namespace waypost
