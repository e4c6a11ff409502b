#include "core/evaluation/split.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/evaluation/groups.h"

#include <unordered_set>

namespace waypost {
namespace {

void checkSplitOptions(const SplitOptions& options)
{
    if (options.testShare <= 0 || options.testShare >= 1) {
        fail("The test share is {}, but must be between 0 and 1", options.testShare);
    }
    if (options.folds < 1 || options.folds > SplitOptions::mostFolds) {
        fail("There are {} folds, but there must be 1 to {}", options.folds, SplitOptions::mostFolds);
    }
    if (options.seeds < 1 || options.seeds > SplitOptions::mostSeeds) {
        fail("There are {} seeds, but there must be 1 to {}", options.seeds, SplitOptions::mostSeeds);
    }
}

GroupKeys groupsFor(const ScanTable& table, SplitBy by)
{
    switch (by) {
    case SplitBy::Walk:
        return groupsByWalk(table);
    case SplitBy::Device:
        return groupsByDevice(table);
    case SplitBy::Date:
        return groupsByDate(table);
    case SplitBy::Scan:
        return groupsByScan(table);
    default:
        return groupsByPoint(table);
    }
}

Fold foldWithout(const ScanTable& table, uint64_t seed, auto isHeldOut)
{
    Fold fold{.seed = seed};
    for (uint32_t row = 0; row < table.size(); ++row) {
        if (!isHeldOut(row)) {
            fold.train.push_back(row);
        } else if (table.scans[row].position) {
            fold.test.push_back(row);
        }
    }
    return fold;
}

std::vector<Fold> splitBySurvey(const ScanTable& table, const SplitOptions& options)
{
    Fold fold = foldWithout(table, options.seed,
                            [&](uint32_t row) { return table.surveys[table.scans[row].survey].test; });
    if (fold.test.empty()) {
        fail("No test survey has a scan with a position: mark one, or split by point");
    }
    if (std::ranges::none_of(fold.train,
                             [&](uint32_t row) { return table.scans[row].position.has_value(); })) {
        fail("Every scan with a position is in a test survey: add a survey to train on, or split by point");
    }
    std::vector<Fold> folds;
    for (int repeat = 0; repeat < options.seeds; ++repeat, ++fold.seed) {
        folds.push_back(fold);
    }
    return folds;
}

std::vector<Fold> splitByGroup(const ScanTable& table, const SplitOptions& options)
{
    const GroupKeys keys = groupsFor(table, options.by);
    std::vector<uint64_t> groups = labelledGroups(table, keys);
    const size_t count = groups.size();
    if (const size_t needed = std::max(2, options.folds); count < needed) {
        fail("A split by {0} needs at least {1} {0}s with positions, but there {2} {3}",
             splitName(options.by), needed, count == 1 ? "is" : "are", count);
    }
    std::vector<Fold> folds;
    for (uint64_t seed = options.seed; seed < options.seed + options.seeds; ++seed) {
        if (options.by != SplitBy::Date) {
            // Each group draws its own lot, so the order of the others survives a newcomer.
            std::ranges::sort(groups, {}, [seed](uint64_t key) { return Random(seed, key).next(); });
        }
        const auto holdOut = [&](size_t begin, size_t end) {
            const std::unordered_set<uint64_t> held(groups.begin() + begin, groups.begin() + end);
            folds.push_back(foldWithout(
                table, seed, [&](uint32_t row) { return keys[row] && held.contains(*keys[row]); }));
        };
        if (options.folds == 1) {
            holdOut(0, std::clamp<size_t>(std::lround(options.testShare * count), 1, count - 1));
            continue;
        }
        for (int fold = 0; fold < options.folds; ++fold) {
            holdOut(count * fold / options.folds, count * (fold + 1) / options.folds);
        }
    }
    return folds;
}

} // namespace

SplitBy splitNamed(std::string_view name)
{
    return enumNamed<SplitBy>(splitNames, name, "The split");
}

SplitOptions SplitOptions::resolved(const ScanTable& table) const
{
    SplitOptions options = *this;
    if (by == SplitBy::Auto) {
        const bool hasTestSurvey = std::ranges::any_of(
            table.scans, [&](const Scan& scan) { return scan.position && table.surveys[scan.survey].test; });
        options.by = hasTestSurvey && folds == 1 ? SplitBy::Survey : SplitBy::Point;
    }
    if (options.by == SplitBy::Survey || folds > 1) {
        options.testShare = SplitOptions().testShare;
    }
    return options;
}

std::vector<Fold> splitTable(const ScanTable& table, const SplitOptions& options)
{
    checkSplitOptions(options);
    const SplitOptions chosen = options.resolved(table);
    if (chosen.by == SplitBy::Survey && chosen.folds > 1) {
        fail("A test survey is one fold, not {}: for more, split by point, walk, device or date",
             chosen.folds);
    }
    return chosen.by == SplitBy::Survey ? splitBySurvey(table, chosen) : splitByGroup(table, chosen);
}

} // namespace waypost
