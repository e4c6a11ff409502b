#include "core/methods/training.h"

#include "core/methods/familiarity.h"
#include "core/methods/least_spread.h"
#include "core/methods/radius.h"
#include "core/methods/size_limits.h"
#include "core/methods/tuning.h"
#include "core/numerics/blas.h"
#include "core/site/gait.h"

namespace waypost {
namespace {

/// Leaves in `set` only the crowd scans that are worth learning from.
void screenCrowd(TrainingSet& set, const Familiarity& familiarity)
{
    const std::vector<uint32_t> kept = familiarity.screen(set.crowd, set.crowdProvenance).kept;
    std::vector<Provenance> provenance(kept.size());
    std::ranges::transform(kept, provenance.begin(), [&](uint32_t row) { return set.crowdProvenance[row]; });
    set.crowd = set.crowd.select(kept);
    set.crowdProvenance = std::move(provenance);
}

Settings earlySettings(const Method& method, const Settings& given)
{
    Settings quick = given.completed(method.parameters);
    for (const auto& [name, value] : method.early->values()) {
        quick.set(name, value);
    }
    return quick;
}

} // namespace

Training train(const Method& method, const ScanTable& table, const TrainingOptions& options, const Task& task)
{
    useSerialBlas();
    task.checkpoint();
    const Settings given = options.settings.checked(method.parameters);
    TrainingSet set = trainingSet(table);
    requireWithinLimits(method, set, given.completed(method.parameters));
    const Gait gait = gaitOf(table, set.frame.floors);
    placeBySteps(set, table.walks, gait);
    const Stopwatch tuneTime;
    Familiarity familiarity(set);
    if (method.usesCrowd && !set.crowd.empty()) {
        screenCrowd(set, familiarity);
        familiarity = familiarity.extended(set.select({}));
    }
    const auto fitModel = [&](const Settings& settings, const RadiusRule& radius, const FitContext& context) {
        return Model({method.name, settings, options.seed, set.frame, table.isSimulated(), radius.scale},
                     withLeastSpread(method.fit(set, settings, context), radius.leastSpread), familiarity)
            .withGait(gait);
    };

    const Stopwatch earlyTime;
    if (method.early && options.onEarlyModel) {
        options.onEarlyModel(fitModel(earlySettings(method, given), {}, {options.seed, task.silent()}));
    }
    const double earlySeconds = earlyTime.seconds();

    const FitContext context{options.seed, task, options.onRound};
    const Tuning tuning =
        options.tuner
            ? searchWith(*options.tuner, method, set, given, context.part(0, 0.6))
            : (method.tune ? method.tune : searchCandidates)(method, set, given, context.part(0, 0.6));
    const RadiusRule radius = radiusRule(method, set, tuning, context.part(0.6, 0.7));
    const double tuneSeconds = tuneTime.seconds() - earlySeconds;

    const Stopwatch trainTime;
    Model model = fitModel(tuning.settings, radius, context.part(0.7, 1));
    return {std::move(model), tuneSeconds, trainTime.seconds()};
}

} // namespace waypost
