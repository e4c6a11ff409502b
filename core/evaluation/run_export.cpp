#include "core/evaluation/run_export.h"

#include "core/base/text.h"
#include "core/formats/csv.h"

namespace waypost {
namespace {

std::vector<std::string> commandWords(const std::string& command, const Path& project,
                                      std::span<const Contender> contenders, const SplitOptions& split,
                                      uint64_t hash)
{
    std::vector<std::string> words{"waypost-cli", command, std::filesystem::absolute(project).string()};
    const auto add = [&](const char* flag, const auto& value) {
        words.insert(words.end(), {flag, fmt::format("{}", value)});
    };
    std::vector<std::string> methods;
    std::ranges::transform(contenders, std::back_inserter(methods), &Contender::method);
    add("--methods", joined(methods, ","));
    for (const Contender& contender : contenders) {
        for (const auto& [name, value] : contender.settings.values()) {
            add("--set", fmt::format("{}.{}={}", contender.method, name, value));
        }
        if (!contender.tuner.empty()) {
            add("--tune", contender.method + '=' + contender.tuner);
        }
    }
    add("--split", splitName(split.by));
    if (split.folds > 1) {
        add("--folds", split.folds);
    } else if (split.by != SplitBy::Survey) {
        add("--test-share", split.testShare);
    }
    add("--seed", split.seed);
    if (split.seeds > 1) {
        add("--seeds", split.seeds);
    }
    add("--data-hash", hashText(hash));
    return words;
}

/// One word for a POSIX shell.
std::string shellQuoted(std::string_view word)
{
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
        return std::string(word);
    }
    const std::vector<std::string_view> pieces = splitAt(word, '\'');
    return '\'' + joined({pieces.begin(), pieces.end()}, R"('\'')") + '\'';
}

std::string shellLine(std::vector<std::string> words)
{
    std::ranges::transform(words, words.begin(), shellQuoted);
    return joined(words, " ");
}

} // namespace

std::string commandRepeating(const Path& project, std::span<const Run* const> runs)
{
    std::vector<Contender> contenders;
    for (const Run* run : runs) {
        if (run->isOwn()) {
            fail("{} is from another program: repeat it with --fixes and its file", run->contender.name());
        }
        contenders.push_back(run->contender);
    }
    return shellLine(commandWords("compare", project, contenders, runs.front()->split, runs.front()->hash));
}

std::string commandSweeping(const Path& project, const Experiment& experiment,
                            std::span<const Contender> contenders, const Axis& axis)
{
    std::vector<std::string> words =
        commandWords("sweep", project, contenders, experiment.split, experiment.hash);
    words.insert(words.end(), {"--over", axis.name + '=' + joined(axis.values, ",")});
    return shellLine(std::move(words));
}

std::string outcomesCsv(std::span<const Run* const> runs)
{
    std::string csv =
        "method,fold,scan,true_x,true_y,true_z,true_floor,x,y,z,floor,radius,status,error,simulated\n";
    for (const Run* run : runs) {
        const Scoring& scoring = run->result.scoring;
        for (const Outcome& outcome : scoring.outcomes) {
            const Fix& fix = outcome.fix;
            csv += fmt::format("{},{},{},{},{},{},{},{:.4f},{:d}\n", csvText(run->contender.name()),
                               outcome.fold + 1, outcome.row + 1, csvPosition(outcome.truth, scoring.floors),
                               fix.hasPosition() ? csvPosition(fix.position, scoring.floors) : ",,,",
                               fix.radius ? fmt::format("{:.4f}", *fix.radius) : "", statusName(fix.status),
                               outcome.error, run->simulated);
        }
    }
    return csv;
}

} // namespace waypost
