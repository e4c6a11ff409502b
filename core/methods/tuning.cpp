#include "core/methods/tuning.h"

namespace waypost {

double meanError(std::span<const Estimate> estimates, std::span<const Position> truths)
{
    double total = 0;
    for (size_t row = 0; row < truths.size(); ++row) {
        total += distance(estimates[row].position, truths[row]);
    }
    return total / static_cast<double>(truths.size());
}

Tuning trySettings(const Method& method, const Holdout& holdout, const Settings& settings,
                   const FitContext& context)
{
    const auto estimator = method.fit(holdout.training, settings, {context.seed, context.task.silent()});
    return {settings, estimator->estimateAll(holdout.scans, context.task), holdout.positions};
}

Tuning searchCandidates(const Method& method, const TrainingSet& set, const Settings& given,
                        const FitContext& context)
{
    const auto holdout = holdOutPlaces(set, context.seed);
    if (!holdout) {
        return {given.completed(method.parameters)};
    }
    std::vector<std::pair<std::string, std::string>> trials;
    for (const Parameter& parameter : method.parameters) {
        for (const std::string& candidate : parameter.candidates) {
            if (parameter.tuned && !given.contains(parameter.name) && candidate != parameter.preset) {
                trials.emplace_back(parameter.name, candidate);
            }
        }
    }
    Tuning best = trySettings(method, *holdout, given.completed(method.parameters), context);
    for (size_t done = 0; done < trials.size(); ++done) {
        context.task.progress(static_cast<double>(done + 1) / static_cast<double>(trials.size() + 1));
        Settings settings = best.settings;
        settings.set(trials[done].first, trials[done].second);
        Tuning trial = trySettings(method, *holdout, settings, context);
        if (meanError(trial.estimates, trial.truths) < meanError(best.estimates, best.truths)) {
            best = std::move(trial);
        }
    }
    return best;
}

} // namespace waypost
