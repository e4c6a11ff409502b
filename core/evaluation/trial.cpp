#include "core/evaluation/trial.h"

#include "core/base/statistics.h"
#include "core/methods/registry.h"

namespace waypost {
namespace {

double medianFixSeconds(const Model& model, const ScanTable& test, const Task& task)
{
    constexpr size_t mostTimed = 101;
    std::vector<uint32_t> rows;
    for (size_t row = 0; row < test.size(); row += test.size() / mostTimed + 1) {
        rows.push_back(row);
    }
    const Fingerprints scans = model.fingerprintsOf(test.select(rows));
    std::vector<double> times;
    for (size_t row = 0; row < scans.size(); ++row) {
        task.checkpoint();
        const Stopwatch watch;
        model.locate(scans[row]);
        times.push_back(watch.seconds());
    }
    return quantileOf(std::move(times), 0.5);
}

TrialResult testModel(const Model& model, const ScanTable& test, Costs costs, const Task& task)
{
    const Stopwatch watch;
    const std::vector<Fix> fixes = model.locate(test, task);
    costs.batchSeconds = watch.seconds();
    costs.fixSeconds = medianFixSeconds(model, test, task);
    costs.modelBytes = static_cast<double>(model.toBytes().size());

    const Model::Description& description = model.description();
    TrialResult result = untimedResult(scoreFixes(fixes, model.floors(), description.frame.origin, test),
                                       description.settings);
    result.costs = costs;
    return result;
}

bool canLearnFrom(const Method& method, const ScanTable& batch)
{
    return method.online && std::ranges::any_of(batch.scans, [&](const Scan& scan) {
               return scan.position || method.usesCrowd;
           });
}

} // namespace

TrialResult untimedResult(Scoring scoring, Settings settings)
{
    const double mean = meanOf(scoring.sortedErrors());
    return {std::move(scoring), {}, {mean}, {std::move(settings)}, {{}}};
}

void TrialResult::append(TrialResult other)
{
    const double weight =
        static_cast<double>(other.trials()) / static_cast<double>(trials() + other.trials());
    for (const auto cost : {&Costs::tuneSeconds, &Costs::trainSeconds, &Costs::batchSeconds,
                            &Costs::fixSeconds, &Costs::modelBytes}) {
        costs.*cost = std::lerp(costs.*cost, other.costs.*cost, weight);
    }
    for (Outcome& outcome : other.scoring.outcomes) {
        outcome.fold += trials();
    }
    scoring.append(other.scoring);
    std::ranges::move(other.meanErrors, std::back_inserter(meanErrors));
    std::ranges::move(other.settings, std::back_inserter(settings));
    std::ranges::move(other.convergence, std::back_inserter(convergence));
}

std::vector<TrialResult> runTrial(const Contender& contender, const Trial& trial, const Task& task,
                                  const TrialObserver& observer)
{
    const Method& method = methodNamed(contender.method);
    const double step = 1.0 / static_cast<double>(trial.stages.size() + 1);
    TrainingOptions options = contender.options(trial.seed);
    std::vector<double> convergence;
    options.onRound = [&](double best) {
        convergence.push_back(best);
        if (observer.onRound) {
            observer.onRound(best);
        }
    };
    auto [model, tuneSeconds, trainSeconds] = train(method, trial.train, options, task.part(0, step));
    if (observer.onModel) {
        observer.onModel(model);
    }

    std::vector<TrialResult> results;
    results.push_back(testModel(model, trial.test, {tuneSeconds, trainSeconds}, task.silent()));
    results.front().convergence = {std::move(convergence)};
    for (const Trial::Stage& stage : trial.stages) {
        Costs costs;
        if (canLearnFrom(method, stage.batch)) {
            const Stopwatch updateTime;
            model = model.updated(stage.batch, task.silent());
            costs.trainSeconds = updateTime.seconds();
        }
        results.push_back(testModel(model, stage.test, costs, task.silent()));
        task.progress(step * static_cast<double>(results.size()));
    }
    return results;
}

} // namespace waypost
