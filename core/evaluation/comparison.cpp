#include "core/evaluation/comparison.h"

#include "core/base/hash.h"
#include "core/base/statistics.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"

namespace waypost {
namespace {

size_t meanFoldSize(const std::vector<Fold>& folds, std::vector<uint32_t> Fold::* part)
{
    size_t total = 0;
    for (const Fold& fold : folds) {
        total += (fold.*part).size();
    }
    return (total + folds.size() / 2) / folds.size();
}

/// Pools `resultOf(trial, fold, task)` over the folds.
TrialResult overFolds(const Experiment& experiment, const Task& task, auto resultOf)
{
    TrialResult pooled;
    const double step = 1.0 / static_cast<double>(experiment.folds.size());
    for (size_t fold = 0; fold < experiment.folds.size(); ++fold) {
        TrialResult result =
            resultOf(experiment.trial(fold), fold, task.part(fold * step, (fold + 1) * step));
        for (Outcome& outcome : result.scoring.outcomes) {
            outcome.row = experiment.folds[fold].test[outcome.row];
        }
        pooled.append(std::move(result));
    }
    return pooled;
}

std::optional<double> meanByPoint(const Experiment& experiment, const Contender& contender, const Task& task)
{
    SplitOptions byPoint = experiment.split;
    byPoint.by = SplitBy::Point;
    try {
        return runContender(Experiment(experiment.table, byPoint), contender, task).metrics.mean;
    } catch (const Error&) {
        return std::nullopt; // there are enough scans to split, but too few points
    }
}

Model earlyModel(Method method, const Settings& settings, const Trial& trial, const Task& task)
{
    struct Enough {
        Model model;
    };
    method.early = method.early.value_or(Settings());
    try {
        return train(method, trial.train,
                     {.settings = settings,
                      .seed = trial.seed,
                      .onEarlyModel = [](const Model& model) { throw Enough{model}; }},
                     task)
            .model;
    } catch (const Enough& enough) {
        return enough.model;
    }
}

} // namespace

std::vector<std::string> startingMethods()
{
    return {allMethods().front().name, "knn", "elm", "grnn", "forest"};
}

uint64_t dataHash(const ScanTable& table)
{
    std::vector<uint64_t> transmitterHashes;
    for (const std::string& name : table.transmitters.all()) {
        transmitterHashes.push_back(stableHash(name));
    }
    auto hash = static_cast<uint64_t>(table.unit);
    for (size_t row = 0; row < table.size(); ++row) {
        const Scan& scan = table.scans[row];
        uint64_t heard = 0; // a sum, so that the order of the columns cannot matter
        for (const Reading& reading : table.fingerprints[row]) {
            heard += stableHash(pack(reading.level), transmitterHashes[reading.transmitter]);
        }
        const Position at = scan.position.value_or(Position());
        hash = stableHash(pack(heard, scan.position.has_value(), at.x, at.y, at.z,
                               scan.position ? table.floors[at.floor].name : "", scan.time,
                               table.devices[scan.device], scan.walk ? table.walks[*scan.walk].name : "",
                               table.surveys[scan.survey].test),
                          hash);
    }
    return hash;
}

std::string hashText(uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

Experiment::Experiment(ScanTable scans, const SplitOptions& options)
    : table(std::move(scans)),
      split(options.resolved(table)),
      folds(splitTable(table, options)),
      points(groupsByPoint(table)),
      hash(dataHash(table))
{
}

Trial Experiment::trial(size_t fold) const
{
    return {table.select(folds[fold].train), table.select(folds[fold].test), folds[fold].seed};
}

size_t Experiment::trainScans() const
{
    return meanFoldSize(folds, &Fold::train);
}

size_t Experiment::testScans() const
{
    return meanFoldSize(folds, &Fold::test);
}

Run runContender(const Experiment& experiment, const Contender& contender, const Task& task,
                 const std::function<void(double)>& onRound)
{
    const bool flatters = experiment.split.by == SplitBy::Scan;
    std::optional<Model> first;
    const TrialObserver observer{onRound, [&](const Model& model) { first = model; }};
    const auto resultOf = [&](const Trial& trial, size_t fold, const Task& part) {
        return std::move(runTrial(contender, trial, part, fold == 0 ? observer : TrialObserver()).front());
    };
    Run run = runOf(experiment, contender, overFolds(experiment, task.part(0, flatters ? 0.5 : 1), resultOf));
    run.model = std::move(first);
    if (flatters) {
        run.fairMean = meanByPoint(experiment, contender, task.part(0.5, 1));
    }
    return run;
}

Run runEarly(const Experiment& experiment, const Contender& contender, const Settings& settings,
             const Task& task)
{
    std::optional<Model> first;
    const auto resultOf = [&](const Trial& trial, size_t /*fold*/, const Task& part) {
        const Model model = earlyModel(methodNamed(contender.method), settings, trial, part);
        first = first.value_or(model);
        return untimedResult(scoreModel(model, trial.test, part), model.description().settings);
    };
    Run run = runOf(experiment, contender, overFolds(experiment, task, resultOf));
    run.model = std::move(first);
    return run;
}

Run runOf(const Experiment& experiment, const Contender& contender, TrialResult result)
{
    for (Outcome& outcome : result.scoring.outcomes) {
        outcome.group = *experiment.points[outcome.row];
    }
    Run run{.created = currentTime(),
            .contender = contender,
            .split = experiment.split,
            .hash = experiment.hash,
            .simulated = experiment.table.isSimulated(),
            .result = std::move(result)};
    summarise(run);
    return run;
}

void summarise(Run& run)
{
    run.sortedErrors = run.result.scoring.sortedErrors();
    run.metrics = metricsOf(run.result.scoring);
    run.meanInterval = meanInterval(run.result.scoring);
    run.p75Interval = quantileInterval(run.result.scoring, 0.75);
}

} // namespace waypost
