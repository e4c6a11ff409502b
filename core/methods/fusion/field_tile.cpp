#include "core/methods/fusion/field_tile.h"

#include "core/numerics/simd.h"

#include <utility>

namespace waypost::fusion {
namespace {

// The kernel is a Gaussian with a faint, wider one added, so that a gap in the survey takes the mean of
// what lies round it. Lengths are in widths, and weights in scans.
constexpr float skirtWidth = 3;
constexpr float skirtWeight = 0.03F;
constexpr double kernelReach = 10.5; // from a tile's centre
constexpr float slopeRidge = 0.3F;
constexpr float silentPrior = 0.1F;   // where the survey is thin, chances shrink
constexpr float faintChance = 0.004F; // a patch that never reaches this is not kept
constexpr float censoring = 5;        // dB; a transmitter seldom heard was heard at its strongest

using Leverage = TileFitter::Leverage;
using Term = TileFitter::Term;

Leverage leverageOf(const Grid& grid, const Position& tileCentre, const Position& pool)
{
    const auto width = static_cast<float>(grid.cellSize());
    const Lanes x = (static_cast<float>(pool.x - tileCentre.x) - grid.cellX()) / width;
    const Lanes y = (static_cast<float>(pool.y - tileCentre.y) - grid.cellY()) / width;
    const float z = static_cast<float>(pool.z - tileCentre.z) / width;
    const Lanes exponent = -0.5F * (x.square() + y.square() + z * z);
    const Lanes k = exponent.max(-40).exp() + skirtWeight * (exponent / (skirtWidth * skirtWidth)).exp();
    return {k, k * x, k * y, k * x * x, k * x * y, k * y * y};
}

/// The leverages summed by weight, and the first three by level.
struct Moments {
    Leverage weighted{Lanes::Zero(), Lanes::Zero(), Lanes::Zero(),
                      Lanes::Zero(), Lanes::Zero(), Lanes::Zero()};
    Lanes level = Lanes::Zero();
    Lanes xLevel = Lanes::Zero();
    Lanes yLevel = Lanes::Zero();
};

[[gnu::always_inline]] inline void addScaled(Lanes& sum, const Lanes& values, float factor)
{
    float* __restrict const to = sum.data();
    const float* __restrict const from = values.data();
#pragma GCC unroll 1 // unrolled first, the lanes would not be vectorised
    for (size_t lane = 0; lane < laneCount; ++lane) {
        to[lane] += from[lane] * factor;
    }
}

WAYPOST_WIDE Moments momentsOf(std::span<const Term> terms)
{
    Moments sums;
    for (const auto [leverage, weight, level] : terms) {
        addScaled(sums.weighted.k, leverage->k, weight);
        addScaled(sums.weighted.x, leverage->x, weight);
        addScaled(sums.weighted.y, leverage->y, weight);
        addScaled(sums.weighted.xx, leverage->xx, weight);
        addScaled(sums.weighted.xy, leverage->xy, weight);
        addScaled(sums.weighted.yy, leverage->yy, weight);
        addScaled(sums.level, leverage->k, level);
        addScaled(sums.xLevel, leverage->x, level);
        addScaled(sums.yLevel, leverage->y, level);
    }
    return sums;
}

std::optional<Patch> regress(std::span<const Term> terms, const Lanes& scanWeight, const Lanes& open)
{
    const Moments sums = momentsOf(terms);
    const Lanes weight = sums.weighted.k + 1e-12F;
    const Lanes rate = weight / scanWeight;
    if ((rate * open).maxCoeff() < faintChance) {
        return std::nullopt;
    }
    const Lanes x = sums.weighted.x / weight;
    const Lanes y = sums.weighted.y / weight;
    const Lanes level = sums.level / weight;
    const Lanes xx = sums.weighted.xx - weight * x * x + slopeRidge;
    const Lanes xy = sums.weighted.xy - weight * x * y;
    const Lanes yy = sums.weighted.yy - weight * y * y + slopeRidge;
    const Lanes xLevel = sums.xLevel - weight * x * level;
    const Lanes yLevel = sums.yLevel - weight * y * level;
    // The plane through the readings' centroid, followed back to the cell.
    const Lanes rise =
        (x * (yy * xLevel - xy * yLevel) + y * (xx * yLevel - xy * xLevel)) / (xx * yy - xy * xy);
    return Patch{surestChance * rate * open, level - rise - censoring * (1 - rate)};
}

} // namespace

TileFitter::TileFitter(const Grid& grid, const Stations& stations, const PlaceIndex& index,
                       std::span<const Pool> pools, size_t transmitterCount)
    : m_grid(grid), m_stations(stations), m_index(index), m_pools(pools), m_slots(transmitterCount)
{
}

FieldTile TileFitter::fit(uint32_t tile)
{
    const Position centre = m_grid.tileCentre(tile);
    std::vector<PlaceIndex::Near> near = m_index.within(centre, kernelReach * m_grid.cellSize());
    // The index's own order, and so the sums' rounding, would change with places far away.
    std::ranges::sort(near, {}, &PlaceIndex::Near::index);
    std::vector<Leverage> leverages(near.size());
    std::vector<uint32_t> heard;
    Lanes scanWeight = Lanes::Constant(silentPrior);
    for (size_t i = 0; i < near.size(); ++i) {
        const Pool& pool = m_pools[near[i].index];
        leverages[i] = leverageOf(m_grid, centre, m_stations.positions[near[i].index]);
        scanWeight += pool.weight * leverages[i].k;
        for (const auto& [transmitter, weight, level] : pool.sums) {
            if (m_slots[transmitter] == 0) {
                heard.push_back(transmitter);
                m_slots[transmitter] = heard.size();
                m_terms.resize(std::max(m_terms.size(), heard.size()));
            }
            m_terms[m_slots[transmitter] - 1].push_back({&leverages[i], weight, level});
        }
    }
    std::ranges::sort(heard);
    const Lanes open = m_grid.openCells(tile);
    FieldTile field;
    for (const uint32_t transmitter : heard) {
        std::vector<Term>& terms = m_terms[std::exchange(m_slots[transmitter], 0) - 1];
        if (const auto patch = regress(terms, scanWeight, open)) {
            field.transmitters.push_back(transmitter);
            field.patches.emplace_back(*patch);
        }
        terms.clear();
    }
    return field;
}

} // namespace waypost::fusion
