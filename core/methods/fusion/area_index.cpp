#include "core/methods/fusion/area_index.h"

#include "core/methods/fusion/likelihood.h"

#include <numeric>

// An area's score is about the most that any of its tiles could score.

namespace waypost::fusion {
namespace {

constexpr float oddsCodes = 230; // for odds of 1

/// Within 0.06, from the float's bits.
float roughLog(float value)
{
    return static_cast<float>(std::bit_cast<int32_t>(value) - std::bit_cast<int32_t>(1.F)) *
           (std::numbers::ln2_v<float> * 0x1p-23F);
}

} // namespace

AreaIndex::Posting AreaIndex::postingOf(uint32_t area, const PackedPatch& outline)
{
    constexpr float telling = 0.1F; // of the best chance: the level in a tile with less says little
    const Lanes chance = outline.chance();
    const float best = chance.maxCoeff();
    const Lanes ignored = 1000 * (chance < telling * best).cast<float>();
    const auto code = [](float level) {
        return static_cast<int8_t>(std::clamp(std::round(level), -128.F, 127.F));
    };
    return {area, static_cast<uint8_t>(std::ceil(oddsCodes * std::sqrt(oddsOf(best)))),
            code((outline.level() + ignored).minCoeff()), code((outline.level() - ignored).maxCoeff())};
}

AreaIndex::AreaIndex(std::span<const Area> areas, size_t transmitterCount)
    : m_firstPosting(transmitterCount + 1)
{
    for (const Area& area : areas) {
        m_silenceScores.push_back(silenceWeight * area.field.outlineLogSilence().maxCoeff());
        for (const uint32_t transmitter : area.field.transmitters()) {
            ++m_firstPosting[transmitter + 1];
        }
    }
    std::partial_sum(m_firstPosting.begin(), m_firstPosting.end(), m_firstPosting.begin());
    m_postings.resize(m_firstPosting.back());
    std::vector<uint32_t> next = m_firstPosting;
    for (uint32_t area = 0; area < areas.size(); ++area) {
        const AreaField& field = areas[area].field;
        for (size_t entry = 0; entry < field.transmitters().size(); ++entry) {
            m_postings[next[field.transmitters()[entry]]++] = postingOf(area, field.outline(entry));
        }
    }
}

std::vector<uint32_t> AreaIndex::likeliest(Fingerprint scan, size_t count) const
{
    std::vector<float> scores = m_silenceScores;
    for (const auto [transmitter, level] : scan) {
        const float rarity = std::exp(strayRarity(level)) / (oddsCodes * oddsCodes);
        for (uint32_t i = m_firstPosting[transmitter]; i < m_firstPosting[transmitter + 1]; ++i) {
            const auto [area, odds, lowest, highest] = m_postings[i];
            const float nearest = std::min<float>(std::max<float>(level, lowest), highest);
            scores[area] += roughLog(1 + rarity * static_cast<float>(odds * odds) *
                                             closeness(level - nearest, coarseTail));
        }
    }
    std::vector<uint32_t> areas;
    float least = -std::numeric_limits<float>::infinity();
    for (uint32_t area = 0; area < scores.size(); ++area) {
        if (scores[area] > least) {
            const auto scoreOf = [&](uint32_t other) { return scores[other]; };
            areas.insert(std::ranges::upper_bound(areas, scores[area], std::greater(), scoreOf), area);
            if (areas.size() >= count) {
                areas.resize(count);
                least = scores[areas.back()];
            }
        }
    }
    return areas;
}

bool AreaIndex::isValid(size_t areaCount, size_t transmitterCount) const
{
    return m_silenceScores.size() == areaCount &&
           std::ranges::all_of(m_silenceScores, [](float score) { return std::isfinite(score); }) &&
           m_firstPosting.size() == transmitterCount + 1 && std::ranges::is_sorted(m_firstPosting) &&
           m_firstPosting.back() == m_postings.size() &&
           std::ranges::all_of(m_postings, [&](Posting posting) { return posting.area < areaCount; });
}

} // namespace waypost::fusion
