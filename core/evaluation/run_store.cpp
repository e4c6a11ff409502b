#include "core/evaluation/run_store.h"

#include "core/evaluation/descriptions.h"

namespace waypost {
namespace {

constexpr const char* comparisonKind = "comparison";
constexpr const char* comparedModelKind = "comparison-model";

/// A model's description names the run that it is from.
std::string modelDescription(const Run& run)
{
    return fmt::format(R"({{"run":{}}})", static_cast<int64_t>(run.id));
}

void eraseSuperseded(ProjectFile& file, const Run& latest)
{
    size_t unpinned = 0;
    for (const Run& run : runHeadings(file)) {
        if (run.pinned || run.id == latest.id) {
            continue;
        }
        const bool isReplaced =
            run.id < latest.id && run.contender == latest.contender && run.split == latest.split;
        if (isReplaced || ++unpinned >= mostUnpinnedRuns) {
            file.eraseRun(run.id);
        }
    }
}

bool isWhole(const TrialResult& result)
{
    const auto isSound = [&, floors = result.scoring.floors.size()](const Outcome& outcome) {
        return outcome.truth.floor < floors && outcome.fix.position.floor < floors &&
               outcome.fold < result.trials() && std::isfinite(outcome.error);
    };
    return result.trials() > 0 && result.settings.size() == result.trials() &&
           result.convergence.size() == result.trials() &&
           std::ranges::all_of(result.scoring.outcomes, isSound);
}

} // namespace

void keepRun(ProjectFile& file, const Run& run)
{
    const TrialResult& result = run.result;
    file.putRun({run.id, comparisonKind, run.created, describeRun(run)},
                pack(result.scoring, result.meanErrors, result.settings, result.convergence), {});
    if (run.model) {
        const Uid slot = uidOfName(comparedModelKind + run.contender.method);
        file.putRun({slot, comparedModelKind, run.created, modelDescription(run)}, {}, run.model->toBytes());
    }
    eraseSuperseded(file, run);
}

std::vector<Run> runHeadings(const ProjectFile& file)
{
    std::vector<Run> runs;
    for (const KeptRun& kept : file.runs(comparisonKind)) {
        Run& run = runs.emplace_back(describedRun(kept.description));
        run.id = kept.id;
        run.created = kept.created;
    }
    std::ranges::reverse(runs);
    return runs;
}

Run loadRun(const ProjectFile& file, Run heading)
{
    Run run = std::move(heading);
    TrialResult& result = run.result;
    unpack(file.runResults(run.id), result.scoring, result.meanErrors, result.settings, result.convergence);
    packing::require(isWhole(result));
    summarise(run);
    for (const KeptRun& kept : file.runs(comparedModelKind)) {
        if (kept.description == modelDescription(run)) {
            run.model = Model::fromBytes(file.runModel(kept.id));
        }
    }
    return run;
}

} // namespace waypost
