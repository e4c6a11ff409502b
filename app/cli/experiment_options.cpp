#include "app/cli/experiment_options.h"

#include "app/cli/sources.h"
#include "core/base/text.h"
#include "core/methods/registry.h"
#include "core/methods/tuning.h"

namespace waypost::cli {
namespace {

std::vector<std::string> methodsListed(const Arguments& arguments)
{
    Names names;
    for (const std::string& list : arguments.all("--methods")) {
        for (const std::string_view name : splitAt(list, ',')) {
            if (!trimmed(name).empty()) {
                names.intern(methodNamed(name).name);
            }
        }
    }
    if (names.size() == 0) {
        fail("--methods names no method");
    }
    return names.all();
}

Contender& contenderNamed(std::vector<Contender>& contenders, std::string_view name)
{
    const auto at = std::ranges::find(contenders, methodNamed(name).name, &Contender::method);
    if (at == contenders.end()) {
        fail("{} is not among the methods compared: add it to --methods", name);
    }
    return *at;
}

SplitOptions splitFrom(const Arguments& arguments)
{
    const SplitOptions usual;
    SplitOptions split{
        splitNamed(arguments.text("--split", "auto")),
        arguments.number("--test-share").value_or(usual.testShare),
        static_cast<int>(arguments.integer("--folds", usual.folds, 1, SplitOptions::mostFolds)),
        static_cast<uint64_t>(arguments.integer("--seed", usual.seed)),
        static_cast<int>(arguments.integer("--seeds", usual.seeds, 1, SplitOptions::mostSeeds))};
    if (arguments.has("--test")) {
        if (split.by != SplitBy::Auto && split.by != SplitBy::Survey) {
            fail("--test is the split: leave out --split {}", splitName(split.by));
        }
        split.by = SplitBy::Survey;
    }
    if (arguments.has("--test-share")) {
        if (split.by == SplitBy::Survey || split.folds > 1) {
            fail("--test-share has no meaning with a test survey or with --folds");
        }
        split.by = split.by == SplitBy::Auto ? SplitBy::Point : split.by;
    }
    return split;
}

} // namespace

std::vector<Option> withExperimentFlags(const std::vector<Option>& own)
{
    std::vector<Option> options{
        sourceArguments(),
        reading({"--test", "SOURCE", "Scans to test on, in place of a part of SOURCE", false, true}),
        {"--methods", "A,B", "By default " + joined(startingMethods(), ","), false, true},
        {"--set", "M.KEY=VALUE", "A setting of method M, which is then not tuned", false, true},
        {"--tune", "M[=TUNER]", "Search M's other settings more widely, by " + joined(tunerNames()), false,
         true},
        {"--split", "BY",
         "point, survey, walk, device, date or scan; by default survey if one is a test survey, else point"},
        {"--test-share", "SHARE", "The share held out; by default 0.2"},
        {"--folds", "K", "Hold out each of K parts in turn"},
        {"--seed", "N", "The seed of the split and the methods; by default 1"},
        {"--seeds", "N", "Repeat with this many seeds, and pool the errors"},
        {"--data-hash", "HASH", "Fail unless the data has this hash"},
        {"--within", "METRES", "Also give the share of scans within this distance", false, true},
        {"--json", "", "Print JSON"}};
    options.insert(options.end(), own.begin(), own.end());
    return withReaderFlags(std::move(options));
}

std::vector<Contender> contendersFrom(const Arguments& arguments)
{
    std::vector<Contender> contenders;
    for (const std::string& name :
         arguments.has("--methods") ? methodsListed(arguments) : startingMethods()) {
        contenders.push_back({name});
    }
    for (const std::string_view assignment : arguments.all("--set")) {
        const size_t dot = assignment.substr(0, assignment.find('=')).find('.');
        if (dot == std::string_view::npos) {
            fail("\"{}\" does not name its method: write --set METHOD.KEY=VALUE", assignment);
        }
        Contender& contender = contenderNamed(contenders, assignment.substr(0, dot));
        contender.settings.assign(assignment.substr(dot + 1));
        contender.settings = contender.settings.checked(methodNamed(contender.method).parameters);
    }
    for (const std::string& request : arguments.all("--tune")) {
        const std::vector<std::string_view> words = splitAt(request, '=');
        const std::vector<std::string> tuners = tunerNames();
        contenderNamed(contenders, words[0]).tuner =
            tuners[words.size() > 1 ? indexAmong({tuners.begin(), tuners.end()}, words[1], "The tuner") : 0];
    }
    return contenders;
}

Experiment experimentFrom(const Arguments& arguments, const Task& task)
{
    const SplitOptions split = splitFrom(arguments);
    ScanTable table = readSources(arguments, "SOURCE", task);
    if (arguments.has("--test")) {
        table = withoutTestSurveys(std::move(table));
        ScanTable test = readSources(arguments, "--test", task.silent(), {table.unit, table.floors});
        // A download or a project that marks its own test surveys means those.
        if (std::ranges::none_of(test.surveys, &Survey::test)) {
            std::ranges::for_each(test.surveys, [](Survey& survey) { survey.test = true; });
        }
        table.append(
            test.select(test.rowsWhere([&](const Scan& scan) { return test.surveys[scan.survey].test; })));
    }
    Experiment experiment(std::move(table), split);
    if (const std::string hash = hashText(experiment.hash);
        lowerCase(arguments.text("--data-hash", hash)) != hash) {
        fail("The data has changed: its hash is {}, not {}. Leave out --data-hash to use it as it is now",
             hash, arguments.text("--data-hash"));
    }
    return experiment;
}

} // namespace waypost::cli
