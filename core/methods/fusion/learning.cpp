#include "core/methods/fusion/learning.h"

#include "core/base/random.h"
#include "core/methods/fusion/baseline.h"
#include "core/methods/fusion/ensemble.h"

#include <numeric>

namespace waypost::fusion {
namespace {

constexpr float crowdWeight = 0.3F;
constexpr double patchWidths = 1.5;

/// A batch's crowd scans, oldest first, and where the model puts them so far.
class Crowd {
public:
    Crowd(const TrainingSet& set, const Contrast& contrast, uint64_t seed)
    {
        std::vector<uint32_t> order(set.crowd.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](uint32_t row) { return set.crowdProvenance[row].time; });
        m_scans = contrast(set.crowd.select(order));
        m_estimates.resize(order.size());
        Random random(seed, 2);
        for (size_t row = 0; row < order.size(); ++row) {
            m_isFirstHalf.push_back(random.chance(0.5));
        }
    }

    enum class Half { First, Second, Both };

    void place(Half half, const Atlas& atlas, const Recipe& recipe, const Task& task)
    {
        const std::vector<uint32_t> rows = rowsOf(half);
        const Ensemble ensemble(atlas, recipe, task);
        const std::vector<Estimate> estimates = ensemble.estimateAll(m_scans.select(rows), recipe, task);
        for (size_t i = 0; i < rows.size(); ++i) {
            m_estimates[rows[i]] = estimates[i];
        }
    }

    /// Each weighs less, the wider its belief is beside a cell.
    References references(Half half, double width) const
    {
        References placed;
        for (const uint32_t row : rowsOf(half)) {
            const auto doubt = static_cast<float>(m_estimates[row].spread / (3 * width));
            placed.append(m_scans[row], m_estimates[row].position, crowdWeight / (1 + doubt * doubt));
        }
        return placed;
    }

private:
    std::vector<uint32_t> rowsOf(Half half) const
    {
        std::vector<uint32_t> rows;
        for (uint32_t row = 0; row < m_scans.size(); ++row) {
            if (half == Half::Both || m_isFirstHalf[row] == (half == Half::First)) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    Fingerprints m_scans;
    std::vector<Estimate> m_estimates;
    std::vector<bool> m_isFirstHalf;
};

/// Adds placed scans. Each patch of floor keeps only its newest, so the crowd's size and weight are bounded
/// however many scans come, and a patch that nobody visits forgets nothing.
Atlas remembering(Atlas atlas, const References& placed, size_t memory)
{
    atlas.crowd.append(placed, atlas.step);
    std::map<Square, size_t> newer;
    std::vector<uint32_t> kept;
    for (uint32_t row = atlas.crowd.size(); row-- > 0;) {
        if (newer[squareOf(atlas.crowd.positions[row], patchWidths * atlas.width)]++ < memory) {
            kept.push_back(row);
        }
    }
    std::ranges::reverse(kept);
    atlas.crowd = atlas.crowd.select(kept);
    return atlas;
}

/// Places each half of the crowd with the help of the other, in turn. A scan that helped to place itself
/// would only confirm its own error.
Atlas settle(const Atlas& atlas, Crowd& crowd, const Recipe& recipe, const Task& task)
{
    using enum Crowd::Half;
    const int turns = 2 * (recipe.crowdRounds - 1);
    for (int turn = 0; turn < turns; ++turn) {
        task.progress(static_cast<double>(turn) / turns);
        const auto [placed, helping] = turn % 2 == 0 ? std::pair(First, Second) : std::pair(Second, First);
        crowd.place(placed, remembering(atlas, crowd.references(helping, atlas.width), recipe.memory), recipe,
                    task.silent());
    }
    return remembering(atlas, crowd.references(Both, atlas.width), recipe.memory);
}

/// Judges each transmitter by what `batch` heard, against what the atlas led one to expect.
std::vector<Service> servicesAfter(const Atlas& atlas, const References& batch)
{
    const std::vector<Sighting> sightings =
        Baseline(atlas.today().all(), patchWidths * atlas.width).compare(batch, atlas.services.size());
    std::vector<Service> services = atlas.services;
    for (size_t transmitter = 0; transmitter < services.size(); ++transmitter) {
        const Sighting& sighting = sightings[transmitter];
        Service& service = services[transmitter];
        if (sighting.isMissing()) {
            // One place, however often it misses a transmitter, is not enough.
            service.missed += sighting.expected > 1 ? sighting.expected : 0;
        } else if (sighting.found > 0 || sighting.heard >= 1) {
            service.missed = 0;
        }
        if (sighting.hasMoved()) {
            service.since = atlas.step;
        }
    }
    return services;
}

/// Halves the weight of the surveyed scans that `fresh` ones stand beside, and drops those long outdated.
DatedReferences fadedBy(DatedReferences survey, const References& fresh, double reach)
{
    constexpr float leastWeight = 0.1F;
    const PlaceIndex index(fresh.positions);
    std::vector<uint32_t> kept;
    for (uint32_t row = 0; row < survey.size(); ++row) {
        const auto near = index.nearest(survey.positions[row], 1);
        if (!near.empty() && near.front().distance <= reach) {
            survey.weights[row] /= 2;
        }
        if (survey.weights[row] >= leastWeight) {
            kept.push_back(row);
        }
    }
    return survey.select(kept);
}

} // namespace

Atlas withCrowd(Atlas atlas, const TrainingSet& set, const Recipe& recipe, const FitContext& context)
{
    if (set.crowd.empty() || recipe.crowdRounds == 0) {
        return atlas;
    }
    Crowd crowd(set, atlas.contrast, context.seed);
    crowd.place(Crowd::Half::Both, atlas, recipe, context.task.silent());
    return settle(atlas, crowd, recipe, context.task);
}

Atlas afterUpdate(Atlas atlas, const TrainingSet& batch, const Recipe& recipe, const FitContext& context)
{
    atlas.services.resize(batch.transmitterCount(), {.since = ++atlas.step});
    if (!batch.scans.empty()) {
        const References fresh = surveyOf(batch, atlas.contrast);
        atlas.services = servicesAfter(atlas, fresh);
        atlas.survey = fadedBy(std::move(atlas.survey), fresh, atlas.width);
        atlas.survey.append(fresh, atlas.step);
    }
    if (batch.crowd.empty() || recipe.crowdRounds == 0) {
        return atlas;
    }
    Crowd crowd(batch, atlas.contrast, context.seed);
    crowd.place(Crowd::Half::Both, atlas, recipe, context.task.silent());
    atlas.services = servicesAfter(atlas, crowd.references(Crowd::Half::Both, atlas.width));
    crowd.place(Crowd::Half::Both, atlas, recipe, context.task.silent());
    return settle(atlas, crowd, recipe, context.task);
}

} // namespace waypost::fusion
