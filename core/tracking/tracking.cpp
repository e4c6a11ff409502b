#include "core/tracking/tracking.h"

#include "core/base/parallel.h"
#include "core/site/journeys.h"
#include "core/tracking/hindsight.h"
#include "core/tracking/live_filter.h"

#include <atomic>

namespace waypost {
namespace {

using tracking::Evidence;
using tracking::Leg;

/// Whether a device's next scan, on no named walk, could be by the walker of its last `count`. Tables join
/// the work of many people with one kind of phone, and a surveyor is elsewhere after a pause.
bool couldFollow(const Evidence& earlier, const Evidence& later, size_t count)
{
    constexpr double longestGap = 10; // s
    constexpr size_t provenWalk = 10; // scans
    constexpr double briskPace = 2;   // m/s
    const double reach = std::max(*earlier.fix.radius, *later.fix.radius) + briskPace * later.seconds;
    return later.seconds <= longestGap &&
           horizontalDistance(earlier.fix.position, later.fix.position) <= reach &&
           (earlier.fix.position.floor == later.fix.position.floor || count >= provenWalk);
}

/// The journeys' weighable scans, cut where another walker begins. It gives each evidence its `seconds`.
std::vector<Journey> walkersOf(const ScanTable& table, std::span<Evidence> evidence)
{
    std::vector<Journey> walkers;
    for (Journey& journey : journeysOf(table)) {
        std::erase_if(journey, [&](uint32_t row) { return !evidence[row].isWeighable(); });
        std::optional<uint32_t> last;
        for (const uint32_t row : journey) {
            const Scan& scan = table.scans[row];
            const Timestamp before = last ? *table.scans[*last].time : 0;
            evidence[row].seconds = tracking::secondsBetween(before, *scan.time);
            const bool follows =
                last && (scan.walk || (before < *scan.time &&
                                       couldFollow(evidence[*last], evidence[row], walkers.back().size())));
            if (!follows) {
                walkers.emplace_back();
            }
            walkers.back().push_back(row);
            last = row;
        }
    }
    return walkers;
}

std::vector<Fix> followed(const Model& model, std::span<const Leg> legs, const Task& task)
{
    tracking::LiveFilter filter;
    std::vector<Fix> fixes;
    for (const Leg& leg : legs) {
        task.checkpoint();
        for (const Step& step : leg.steps) {
            filter.advance(model, step);
        }
        fixes.push_back(filter.observe(model, leg.evidence));
    }
    return fixes;
}

std::vector<Fix> trackWalker(const Model& model, const ScanTable& table, std::span<const uint32_t> rows,
                             std::span<Evidence> evidence, Tracking tracking, const Task& task)
{
    const std::optional<uint32_t> walk = table.scans[rows.front()].walk;
    std::vector<Step> steps = walk ? table.walks[*walk].steps : std::vector<Step>();
    std::erase_if(steps, [](const Step& step) { return !step.isValid(); });
    std::vector<Leg> legs;
    auto next = steps.begin();
    for (const uint32_t row : rows) {
        const auto end = std::find_if(next, steps.end(),
                                      [&](const Step& step) { return step.time > table.scans[row].time; });
        legs.push_back({{next, end}, std::move(evidence[row])});
        next = end;
    }
    return tracking == Tracking::Live ? followed(model, legs, task)
                                      : tracking::smoothed(model, legs, {next, steps.end()}, task);
}

} // namespace

std::vector<Fix> track(const Model& model, const ScanTable& table, Tracking tracking, const Task& task)
{
    if (tracking == Tracking::Off ||
        std::ranges::none_of(table.scans, [](const Scan& scan) { return !!scan.time; })) {
        return model.locate(table, task);
    }
    const Fingerprints scans = model.fingerprintsOf(table);
    std::vector<Evidence> evidence(table.size());
    std::vector<Fix> fixes(table.size());
    std::atomic<size_t> done = 0;
    const auto report = [&](size_t more) {
        task.progress(0.5 * static_cast<double>(done += more) / static_cast<double>(table.size()));
    };
    parallelBlocks(table.size(), 64, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            evidence[row] = tracking::evidenceOf(model, scans[row]);
            fixes[row] = evidence[row].fix;
        }
        report(end - begin);
    });

    const std::vector<Journey> walkers = walkersOf(table, evidence);
    parallelFor(walkers.size(), [&](size_t walker) {
        const Journey& rows = walkers[walker];
        const std::vector<Fix> tracked = trackWalker(model, table, rows, evidence, tracking, task);
        for (size_t i = 0; i < rows.size(); ++i) {
            fixes[rows[i]] = tracked[i];
        }
        report(rows.size());
    });
    return fixes;
}

} // namespace waypost
