#include "core/methods/training.h"

#include "core/base/statistics.h"
#include "core/methods/tuning.h"
#include "core/numerics/blas.h"

namespace waypost {
namespace {

std::optional<double> radiusScale(const Tuning& tuning)
{
    std::vector<double> ratios;
    for (size_t row = 0; row < tuning.truths.size(); ++row) {
        const Estimate& estimate = tuning.estimates[row];
        ratios.push_back(horizontalDistance(estimate.position, tuning.truths[row]) / estimate.spread);
    }
    return ratios.empty() ? std::nullopt : std::optional(quantileOf(std::move(ratios), 0.9));
}

} // namespace

Training train(const Method& method, const ScanTable& table, const TrainingOptions& options, const Task& task)
{
    useSerialBlas();
    task.checkpoint();
    const Settings given = options.settings.checked(method.parameters);
    const TrainingSet set = trainingSet(table);
    const auto fitModel = [&](const Tuning& tuning, const FitContext& context) {
        return Model(
            {method.name, tuning.settings, options.seed, set.frame, table.isSimulated(), radiusScale(tuning)},
            method.fit(set, tuning.settings, context));
    };

    if (method.early && options.onEarlyModel) {
        Settings quick = given.completed(method.parameters);
        for (const auto& [name, value] : method.early->values()) {
            quick.set(name, value);
        }
        options.onEarlyModel(fitModel({quick}, {options.seed, task.silent()}));
    }

    const FitContext context{options.seed, task, options.onRound};
    const Stopwatch tuneTime;
    const Tuning tuning =
        options.tuner
            ? searchWith(*options.tuner, method, set, given, context.part(0, 0.7))
            : (method.tune ? method.tune : searchCandidates)(method, set, given, context.part(0, 0.7));
    const double tuneSeconds = tuneTime.seconds();

    const Stopwatch trainTime;
    Model model = fitModel(tuning, context.part(0.7, 1));
    return {std::move(model), tuneSeconds, trainTime.seconds()};
}

} // namespace waypost
