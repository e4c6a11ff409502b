#include "core/methods/fusion/learning.h"

#include "core/methods/fusion/baseline.h"
#include "core/methods/fusion/ensemble.h"
#include "core/site/places.h"

#include <numeric>

namespace waypost::fusion {
namespace {

constexpr double patchWidths = 1.5; // a patch of floor, in widths

/// A batch's crowd scans, oldest first.
Fingerprints crowdInOrder(const TrainingSet& set, const Contrast& contrast)
{
    std::vector<uint32_t> order(set.crowd.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](uint32_t row) { return set.crowdProvenance[row].time; });
    return contrast(set.crowd.select(order));
}

/// The scans where the survey puts them.
References placed(const Fingerprints& scans, const Atlas& atlas, const Recipe& recipe, const Task& task)
{
    References references{.scans = scans, .weights = std::vector<float>(scans.size(), 1)};
    for (const Estimate& estimate : Ensemble(atlas, recipe, task).estimateAll(scans, recipe, task)) {
        references.positions.push_back(estimate.position);
    }
    return references;
}

/// Adds placed scans. Each patch of floor keeps only its newest, so the crowd's size and weight are bounded
/// however many scans come, and a patch that nobody visits forgets nothing.
void remember(Atlas& atlas, const References& crowd, size_t memory)
{
    atlas.crowd.append(crowd, atlas.step);
    std::map<Square, size_t> newer;
    std::vector<uint32_t> kept;
    for (uint32_t row = atlas.crowd.size(); row-- > 0;) {
        if (newer[squareOf(atlas.crowd.positions[row], patchWidths * atlas.width)]++ < memory) {
            kept.push_back(row);
        }
    }
    std::ranges::reverse(kept);
    atlas.crowd = atlas.crowd.select(kept);
}

Service revised(Service service, const Sighting& sighting, uint32_t step)
{
    if (sighting.isMissing()) {
        // One place, however often it misses a transmitter, is not enough.
        service.missed += sighting.expected > 1 ? sighting.expected : 0;
    } else if (sighting.found > 0 || sighting.heard >= 1) {
        service.missed = 0;
    }
    if (service.since == 0 && sighting.isUnrecognisable()) {
        return {.since = step};
    }
    if (service.since == 0) {
        // A batch is believed as far as it covers the transmitter's ground. A shift as small as errors of
        // placing could cause is all but ignored, so that they cannot add up over many updates.
        constexpr float doubt = 12; // dB²
        const float square = sighting.shift * sighting.shift;
        const float belief = sighting.compared / (sighting.compared + 1 + sighting.footprint / 4);
        service.shift = std::lerp(service.shift, sighting.shift * square / (square + doubt), belief);
    }
    return service;
}

/// Judges each transmitter by what `batch` heard, against the survey as it was taken.
/// Returns the usual transmitter's deviation from it.
float reviseServices(Atlas& atlas, const References& batch)
{
    Atlas surveyed = atlas;
    for (Service& service : surveyed.services) {
        service = {.since = service.since};
    }
    const std::vector<Sighting> sightings =
        Baseline(surveyed.surveyToday(), patchWidths * atlas.width).compare(batch, atlas.services.size());
    for (size_t transmitter = 0; transmitter < sightings.size(); ++transmitter) {
        atlas.services[transmitter] =
            revised(atlas.services[transmitter], sightings[transmitter], atlas.step);
    }
    return sightings.front().usualDeviation;
}

/// Whether a crowd's levels deviate from the survey by more than fading does, and by far more than half of
/// the survey's own places do from the other half.
bool isJunk(float deviation, const Atlas& atlas)
{
    constexpr float mostFading = 6.5F; // dB
    if (deviation <= mostFading) {
        return false;
    }
    const Places places = groupByPlace(atlas.survey.positions);
    std::array<References, 2> halves;
    for (size_t row = 0; row < atlas.survey.size(); ++row) {
        halves.at(places.ofScan[row] % 2).append(atlas.survey.scans[row], atlas.survey.positions[row], 1);
    }
    const Baseline baseline(halves[0], patchWidths * atlas.width);
    return deviation > 1.3F * baseline.compare(halves[1], atlas.services.size()).front().usualDeviation;
}

/// Freshly surveyed scans at the powers of the first survey, which is how the atlas keeps them.
References unshifted(const References& fresh, std::span<const Service> services)
{
    References references;
    for (size_t row = 0; row < fresh.size(); ++row) {
        std::vector<Reading> readings(fresh.scans[row].begin(), fresh.scans[row].end());
        for (Reading& reading : readings) {
            reading.level = Contrast::bounded(reading.level - services[reading.transmitter].shift);
        }
        references.append(readings, fresh.positions[row], fresh.weights[row]);
    }
    return references;
}

/// Less the scans that share no transmitter with the survey. They may be of a radio that it never used.
References ofKnownRadios(const References& fresh, const Radios& radios)
{
    References known;
    for (size_t row = 0; row < fresh.size(); ++row) {
        if (!radios.heardIn(fresh.scans[row]).empty()) {
            known.append(fresh.scans[row], fresh.positions[row], fresh.weights[row]);
        }
    }
    return known;
}

/// Halves the weight of the surveyed scans that `fresh` ones of their radio stand beside, and drops those
/// long outdated.
DatedReferences fadedBy(DatedReferences survey, const References& fresh, const Radios& radios, double reach)
{
    constexpr float leastWeight = 0.1F;
    const PlaceIndex index(fresh.positions);
    const std::set<uint32_t> rescanned = radios.heardIn(fresh.scans.readings());
    std::vector<uint32_t> kept;
    for (uint32_t row = 0; row < survey.size(); ++row) {
        const auto near = index.nearest(survey.positions[row], 1);
        if (!near.empty() && near.front().distance <= reach &&
            std::ranges::includes(rescanned, radios.heardIn(survey.scans[row]))) {
            survey.weights[row] /= 2;
        }
        if (survey.weights[row] >= leastWeight) {
            kept.push_back(row);
        }
    }
    return survey.select(kept);
}

} // namespace

std::optional<Atlas> afterUpdate(Atlas atlas, const TrainingSet& batch, const Recipe& recipe,
                                 const Task& task)
{
    atlas.services.resize(batch.transmitterCount(), {.since = ++atlas.step});
    if (!batch.scans.empty()) {
        const References fresh = surveyOf(batch, atlas.contrast);
        const Radios radios(atlas.survey.scans);
        reviseServices(atlas, ofKnownRadios(fresh, radios));
        atlas.survey = fadedBy(std::move(atlas.survey), fresh, radios, atlas.width);
        atlas.survey.append(unshifted(fresh, atlas.services), atlas.step);
        atlas.width = widthOf(atlas.survey.positions, recipe.smoothing);
    }
    // Each round places the crowd with what the last one learned, and learns afresh from the same start.
    const int rounds = batch.crowd.empty() ? 0 : recipe.crowdRounds;
    const Fingerprints scans = crowdInOrder(batch, atlas.contrast);
    Atlas next = atlas;
    for (int round = 0; round < rounds; ++round) {
        task.progress(static_cast<double>(round) / rounds);
        const References crowd = placed(scans, next, recipe.quick(), task.silent());
        next = atlas;
        const float deviation = reviseServices(next, crowd);
        if (round == rounds - 1 && isJunk(deviation, atlas)) {
            return std::nullopt;
        }
        // The first placing knew nothing of what has changed, so it only serves to find that out.
        if (round > 0 || rounds == 1) {
            remember(next, crowd, recipe.memory);
        }
    }
    return next;
}

} // namespace waypost::fusion
