#include "core/evaluation/run_store.h"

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

std::optional<Run> unlessDamaged(const std::function<Run()>& read)
{
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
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
        if (auto run = unlessDamaged([&] { return describedRun(kept.description); })) {
            run->id = kept.id;
            run->created = kept.created;
            runs.push_back(std::move(*run));
        }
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

RunsOfSetup loadRunsOf(const ProjectFile& file, const Setup& setup)
{
    const std::vector<Run> headings = runHeadings(file);
    const auto loadFirst = [&](std::vector<Run>& into, auto matches) {
        if (const auto heading = std::ranges::find_if(headings, matches); heading != headings.end()) {
            if (auto run = unlessDamaged([&] { return loadRun(file, *heading); })) {
                into.push_back(std::move(*run));
            }
        }
    };
    RunsOfSetup runs;
    for (const Setup::Choice& choice : setup.methods) {
        loadFirst(runs.latest,
                  [&](const Run& run) { return run.contender.method == choice.contender.method; });
    }
    for (const Uid id : setup.openRuns) {
        loadFirst(runs.opened, [id](const Run& run) { return run.id == id; });
    }
    return runs;
}

} // namespace waypost
