#pragma once

#include "core/methods/tuning.h"

namespace waypost {

/// Gives `method` a fit in two stages, and a tuner that repeats only the second while it varies the
/// `lateSettings`, which the first must not read. It keeps the latest `mostKept` first stages: a few are
/// enough to come back to the best after trying one parameter's other values.
///
///     Stage prepare(set, settings, context)
///     std::unique_ptr<Estimator> finish(const Stage&, set, settings, context)
template <class Prepare, class Finish>
void fitInStages(Method& method, Prepare prepare, Finish finish, const std::vector<std::string>& lateSettings,
                 size_t mostKept = 4)
{
    using Stage = std::invoke_result_t<Prepare, TrainingSet, Settings, FitContext>;
    method.fit = [=](const TrainingSet& set, const Settings& settings, const FitContext& context) {
        return finish(prepare(set, settings, context.part(0, 0.9)), set, settings, context.part(0.9, 1));
    };
    method.tune = [=](Method trial, const TrainingSet& all, const Settings& given, const FitContext& outer) {
        std::map<const TrainingSet*, std::vector<std::pair<Settings, Stage>>> keptByFold;
        trial.fit = [&](const TrainingSet& set, const Settings& settings, const FitContext& context) {
            auto& kept = keptByFold[&set];
            Settings early = settings;
            for (const std::string& name : lateSettings) {
                early.erase(name);
            }
            auto stage = std::ranges::find(kept, early, &std::pair<Settings, Stage>::first);
            if (stage == kept.end()) {
                if (kept.size() == mostKept) {
                    kept.erase(kept.begin());
                }
                stage = kept.emplace(kept.end(), early, prepare(set, early, context));
            }
            return finish(stage->second, set, settings, context);
        };
        return searchCandidates(trial, all, given, outer);
    };
}

} // namespace waypost
