#include "core/evaluation/metrics.h"

#include "core/base/statistics.h"

namespace waypost {
namespace {

double averageOver(const Scoring& scoring, auto valueOf)
{
    double total = 0;
    for (const Outcome& outcome : scoring.outcomes) {
        total += std::invoke(valueOf, outcome);
    }
    return total / static_cast<double>(scoring.outcomes.size());
}

double ipinScore(const Scoring& scoring)
{
    constexpr double metresPerFloor = 15;
    std::vector<int> levels;
    levels.reserve(scoring.floors.size());
    for (const Floor& floor : scoring.floors) {
        levels.push_back(std::ranges::count_if(scoring.floors, [&](const Floor& other) {
            return std::tie(other.z, other.name) < std::tie(floor.z, floor.name);
        }));
    }
    std::vector<double> scores;
    for (const Outcome& outcome : scoring.outcomes) {
        const int missed = outcome.fix.hasPosition()
                               ? std::abs(levels[outcome.fix.position.floor] - levels[outcome.truth.floor])
                               : static_cast<int>(levels.size() > 1);
        scores.push_back(outcome.horizontalError() + metresPerFloor * missed);
    }
    return quantileOf(std::move(scores), 0.75);
}

} // namespace

Metrics metricsOf(const Scoring& scoring)
{
    const auto countOf = [&](FixStatus status) -> size_t {
        return std::ranges::count(scoring.outcomes, status, [](const Outcome& o) { return o.fix.status; });
    };
    const std::vector<double> errors = scoring.sortedErrors();
    Metrics metrics{.scans = errors.size(),
                    .withoutFix = countOf(FixStatus::NoSignal),
                    .outside = countOf(FixStatus::Outside),
                    .mean = meanOf(errors),
                    .median = quantileOfSorted(errors, 0.5),
                    .p75 = quantileOfSorted(errors, 0.75),
                    .p90 = quantileOfSorted(errors, 0.9),
                    .p95 = quantileOfSorted(errors, 0.95),
                    .worst = quantileOfSorted(errors, 1),
                    .rmse =
                        std::sqrt(averageOver(scoring, [](const Outcome& o) { return o.error * o.error; })),
                    .horizontalMean = averageOver(scoring, &Outcome::horizontalError),
                    .floorHit = averageOver(scoring, &Outcome::isOnRightFloor),
                    .ipin = ipinScore(scoring)};
    if (std::ranges::any_of(scoring.outcomes, [](const Outcome& o) { return o.fix.radius.has_value(); })) {
        metrics.radiusHit = averageOver(
            scoring, [](const Outcome& o) { return o.fix.radius && o.horizontalError() <= *o.fix.radius; });
    }
    return metrics;
}

double shareWithin(const Scoring& scoring, double metres)
{
    return averageOver(scoring, [&](const Outcome& o) { return o.fix.hasPosition() && o.error <= metres; });
}

std::vector<std::vector<size_t>> floorConfusion(const Scoring& scoring)
{
    const size_t floors = scoring.floors.size();
    std::vector counts(floors, std::vector<size_t>(floors + 1));
    for (const Outcome& outcome : scoring.outcomes) {
        ++counts[outcome.truth.floor][outcome.fix.hasPosition() ? outcome.fix.position.floor : floors];
    }
    return counts;
}

} // namespace waypost
