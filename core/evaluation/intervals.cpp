#include "core/evaluation/intervals.h"

#include "core/base/random.h"
#include "core/base/statistics.h"

#include <map>

namespace waypost {
namespace {

/// Outcomes by group, with the groups numbered from 0.
struct Clusters {
    std::vector<uint32_t> ofOutcome;
    std::vector<double> sizes;

    explicit Clusters(const Scoring& scoring)
    {
        std::map<uint64_t, uint32_t> numbers;
        for (const Outcome& outcome : scoring.outcomes) {
            ofOutcome.push_back(numbers.try_emplace(outcome.group, numbers.size()).first->second);
            sizes.resize(numbers.size());
            ++sizes[ofOutcome.back()];
        }
    }
};

/// The percentile bootstrap. `statistic` gets how often each group was drawn, and the scans drawn in all.
std::optional<Interval> bootstrap(const Clusters& clusters, auto statistic)
{
    constexpr size_t fewestClusters = 5;
    constexpr int resamples = 1000;
    const size_t count = clusters.sizes.size();
    if (count < fewestClusters) {
        return std::nullopt;
    }
    Random random(1);
    std::vector<double> values;
    std::vector<uint32_t> draws(count);
    for (int resample = 0; resample < resamples; ++resample) {
        std::ranges::fill(draws, 0);
        double scans = 0;
        for (size_t draw = 0; draw < count; ++draw) {
            const size_t cluster = random.below(count);
            ++draws[cluster];
            scans += clusters.sizes[cluster];
        }
        values.push_back(statistic(draws, scans));
    }
    std::ranges::sort(values);
    return Interval{quantileOfSorted(values, 0.025), quantileOfSorted(values, 0.975)};
}

std::optional<Interval> bootstrapMean(const Scoring& scoring, auto valueAt)
{
    const Clusters clusters(scoring);
    std::vector<double> sums(clusters.sizes.size());
    for (size_t index = 0; index < scoring.outcomes.size(); ++index) {
        sums[clusters.ofOutcome[index]] += valueAt(index);
    }
    return bootstrap(clusters, [&](const std::vector<uint32_t>& draws, double scans) {
        double total = 0;
        for (size_t cluster = 0; cluster < sums.size(); ++cluster) {
            total += draws[cluster] * sums[cluster];
        }
        return total / scans;
    });
}

} // namespace

std::optional<Interval> meanInterval(const Scoring& scoring)
{
    return bootstrapMean(scoring, [&](size_t index) { return scoring.outcomes[index].error; });
}

std::optional<Interval> quantileInterval(const Scoring& scoring, double share)
{
    const Clusters clusters(scoring);
    std::vector<std::pair<double, uint32_t>> errors;
    errors.reserve(scoring.outcomes.size());
    for (size_t index = 0; index < scoring.outcomes.size(); ++index) {
        errors.emplace_back(scoring.outcomes[index].error, clusters.ofOutcome[index]);
    }
    std::ranges::sort(errors);
    return bootstrap(clusters, [&](const std::vector<uint32_t>& draws, double scans) {
        double below = 0;
        for (const auto& [error, cluster] : errors) {
            below += draws[cluster];
            if (below > share * (scans - 1)) {
                return error;
            }
        }
        return errors.back().first;
    });
}

bool haveSameTests(const Scoring& a, const Scoring& b)
{
    return std::ranges::equal(a.outcomes, b.outcomes, [](const Outcome& first, const Outcome& second) {
        return first.row == second.row && first.truth == second.truth;
    });
}

std::optional<Interval> differenceInterval(const Scoring& a, const Scoring& b)
{
    if (!haveSameTests(a, b)) {
        return std::nullopt;
    }
    return bootstrapMean(a, [&](size_t index) { return a.outcomes[index].error - b.outcomes[index].error; });
}

} // namespace waypost
