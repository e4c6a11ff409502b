#include "core/methods/familiarity.h"

#include "core/base/hash.h"
#include "core/base/statistics.h"
#include "core/numerics/neighbour_index.h"
#include "core/site/places.h"

#include <unordered_set>

namespace waypost {
namespace {

// A limit lies this share of the way from the typical distance to 1, where scans have nothing in common.
// The margin is for other devices and other days, which a survey cannot show.
constexpr float outsideMargin = 0.4F;
constexpr float learningMargin = 0.3F;
constexpr float crowdedMargin = 0.1F;
constexpr float leastPresent = 0.2F; // the share of an example that must be left to judge by

/// Up to three scans of each place.
std::vector<uint32_t> sampleOf(const Places& places)
{
    std::vector<uint32_t> seen(places.size());
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < places.ofScan.size(); ++row) {
        const uint32_t place = places.ofScan[row];
        if (seen[place]++ % ((places.scanCounts[place] + 2) / 3) == 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

Familiarity::Familiarity(const TrainingSet& set) : m_scale(set.scans, set.frame.unit, Representation::Powed)
{
    m_typical = typicalDistance(set);
    learnSurvey(set);
}

Familiarity::Familiarity(const Parts& parts, const Frame& frame)
{
    if (parts.contains("shelves")) {
        parts.read("familiarity", m_scale, m_typical);
        m_examples = ExampleShelves(parts, frame.transmitters.size());
    } else { // model format 1 keeps them all in one part
        Fingerprints examples;
        parts.read("familiarity", m_scale, m_typical, examples);
        packing::require(examples.isValid(frame.transmitters.size()));
        for (size_t row = 0; row < examples.size(); ++row) {
            packing::require(!examples[row].empty());
            m_examples.add(examples[row]);
        }
    }
    packing::require(m_scale.isValid() && m_typical >= 0 && m_typical <= 1);
}

void Familiarity::save(Parts& parts) const
{
    parts.write("familiarity", m_scale, m_typical);
    m_examples.save(parts);
}

float Familiarity::typicalDistance(const TrainingSet& set) const
{
    constexpr size_t probes = 300;
    const Places places = groupByPlace(set.positions);
    const std::vector<uint32_t> rows = sampleOf(places);
    const NeighbourIndex index(m_scale(set.scans.select(rows)), Metric::Sorensen);
    std::vector<double> distances;
    for (size_t probe = 0; probe < rows.size(); probe += 1 + rows.size() / probes) {
        const std::vector<Neighbour> near = index.nearest(index.rows()[probe], 4);
        const auto other = std::ranges::find_if(near, [&](Neighbour neighbour) {
            return places.ofScan[rows[neighbour.row]] != places.ofScan[rows[probe]];
        });
        if (other != near.end()) {
            distances.push_back(other->distance);
        }
    }
    return distances.empty() ? 0.5F : static_cast<float>(quantileOf(std::move(distances), 0.9));
}

std::vector<Reading> Familiarity::knownFeatures(Fingerprint scan) const
{
    std::vector<Reading> features = m_scale(scan);
    std::erase_if(features, [&](Reading feature) { return !m_examples.knows(feature.transmitter); });
    return features;
}

bool Familiarity::isWithin(Fingerprint features, float distance) const
{
    // Sørensen's distance is 1 − 2·Σmin(a, b) / Σ(a + b). A dense survey has many examples to try, and
    // looking a feature up is far quicker than merging two rows.
    std::vector<float> byTransmitter(features.empty() ? 1 : size_t{features.back().transmitter} + 2);
    float own = 0;
    for (const auto [transmitter, value] : features) {
        byTransmitter[transmitter] = value;
        own += value;
    }
    return m_examples.any(features, [&](Fingerprint example) {
        float overlap = 0;
        float size = 0;
        for (const auto [transmitter, value] : example) {
            overlap +=
                std::min(value, byTransmitter[std::min<size_t>(transmitter, byTransmitter.size() - 1)]);
            size += value;
        }
        return 2 * overlap >= (1 - distance) * (own + size);
    });
}

bool Familiarity::isWithinAmong(Fingerprint features, float distance, const std::vector<bool>& present) const
{
    std::vector<Reading> left;
    return m_examples.any(features, [&](Fingerprint example) {
        left.clear();
        float surplus = 0; // of what is left, over the least share of the example that must be
        for (const Reading& feature : example) {
            surplus -= leastPresent * feature.level;
            if (feature.transmitter < present.size() && present[feature.transmitter]) {
                left.push_back(feature);
                surplus += feature.level;
            }
        }
        return surplus >= 0 && distanceBetween(features, left, Metric::Sorensen) <= distance;
    });
}

bool Familiarity::knows(Fingerprint scan) const
{
    return m_examples.empty() || isWithin(knownFeatures(scan), std::lerp(m_typical, 1.F, outsideMargin));
}

Screening Familiarity::screen(const Fingerprints& crowd, std::span<const Provenance> provenance) const
{
    std::vector<bool> present;
    for (const Reading& reading : crowd.readings()) {
        present.resize(std::max<size_t>(present.size(), reading.transmitter + 1));
        present[reading.transmitter] = true;
    }
    const float limit = std::lerp(m_typical, 1.F, learningMargin);
    Screening screening;
    std::unordered_set<uint64_t> seen;
    std::map<uint32_t, int64_t> credit; // by device: its familiar scans less its strange ones
    for (uint32_t row = 0; row < crowd.size(); ++row) {
        const Fingerprint scan = crowd[row];
        const std::string_view bytes(reinterpret_cast<const char*>(scan.data()), scan.size_bytes());
        if (!scan.empty() && !seen.insert(stableHash(bytes)).second) {
            ++screening.repeats;
        } else if (m_examples.empty() || isWithinAmong(knownFeatures(scan), limit, present)) {
            screening.kept.push_back(row);
            ++credit[provenance[row].device];
        } else {
            --credit[provenance[row].device];
        }
    }
    std::erase_if(screening.kept, [&](uint32_t row) { return credit[provenance[row].device] < 0; });
    screening.strange = crowd.size() - screening.repeats - screening.kept.size();
    return screening;
}

Familiarity Familiarity::extended(const TrainingSet& batch) const
{
    Familiarity next = *this;
    next.m_examples.holdAll();
    next.learnSurvey(batch);
    for (size_t row = 0; row < batch.crowd.size(); ++row) {
        next.learn(m_scale(batch.crowd[row]));
    }
    return next;
}

void Familiarity::learnSurvey(const TrainingSet& set)
{
    for (const uint32_t row : sampleOf(groupByPlace(set.positions))) {
        learn(m_scale(set.scans[row]));
    }
}

void Familiarity::learn(Fingerprint features)
{
    if (features.empty()) {
        return;
    }
    // Among few transmitters, noise alone would make an example of most scans, and each search longer.
    constexpr size_t crowded = 500;
    const bool isCrowded = m_examples.rivalsOf(features) > crowded;
    if (!isWithin(features, isCrowded ? std::lerp(m_typical, 1.F, crowdedMargin) : m_typical * 0.75F)) {
        m_examples.add(features);
    }
}

} // namespace waypost
