#include "core/methods/fusion/field.h"

#include "core/methods/fusion/likelihood.h"
#include "core/numerics/kernels.h"
#include "core/numerics/simd.h"

namespace waypost::fusion {
namespace {

constexpr size_t shortlistedTiles = 32;
constexpr size_t likelihoodsThatFit = 7; // multiplied in a float

/// By how many decibels the scan's device may read above the survey's. They are summed out.
constexpr std::array<float, 5> gains{-8, -4, 0, 4, 8};
constexpr size_t noGain = 2;
constexpr float gainDeviation = 3.5F;
using ByGain = Eigen::Array<float, gains.size(), 1>;
using CellsByGain = Eigen::Array<float, laneCount, gains.size()>;

/// A reading of a transmitter that an area knows.
struct Match {
    uint32_t entry = 0;
    float level = 0;
    ByGain rarity; ///< 1 / s(v)
};

std::vector<Match> matchesIn(const AreaField& field, Fingerprint scan, std::span<const ByGain> rarities)
{
    const std::vector<uint32_t>& known = field.transmitters();
    std::vector<Match> matches;
    matches.reserve(scan.size());
    for (uint32_t i = 0, entry = 0; i < scan.size(); ++i) {
        while (entry < known.size() && known[entry] < scan[i].transmitter) {
            ++entry;
        }
        if (entry < known.size() && known[entry] == scan[i].transmitter) {
            matches.push_back({entry, scan[i].level, rarities[i]});
        }
    }
    return matches;
}

/// A rough log likelihood for each tile.
Lanes tileScores(const AreaField& field, std::span<const Match> matches)
{
    Lanes scores = silenceWeight * field.outlineLogSilence();
    for (size_t first = 0; first < matches.size(); first += likelihoodsThatFit) {
        Lanes product = Lanes::Ones();
        for (const Match& match :
             matches.subspan(first, std::min(likelihoodsThatFit, matches.size() - first))) {
            const PackedPatch& outline = field.outline(match.entry);
            const Lanes difference = match.level - outline.level();
            product *=
                1 + match.rarity[noGain] * oddsOf(outline.chance()) * closeness(difference, coarseTail);
        }
        scores += product.log();
    }
    return scores;
}

/// A reading against its patch.
struct Comparison {
    Lanes chance;
    Lanes above; ///< the reading less the level expected
    ByGain rarity;
};

/// Products too large or small for a float: a column for each gain, and one for the silence that is broken.
struct Products {
    static constexpr size_t size = laneCount * (gains.size() + 1);

    std::array<float, size> mantissas;
    std::array<int32_t, size> exponents;
};

/// Moves the products' powers of two to their exponents, which is far quicker than taking logarithms.
[[gnu::always_inline]] inline void carry(Products& products)
{
    constexpr int mantissaBits = 23;
    constexpr auto one = std::bit_cast<int32_t>(1.F);
    for (size_t i = 0; i < Products::size; ++i) {
        const auto bits = std::bit_cast<int32_t>(products.mantissas[i]);
        products.exponents[i] += (bits - one) >> mantissaBits;
        products.mantissas[i] = std::bit_cast<float>((bits & ((1 << mantissaBits) - 1)) | one);
    }
}

/// Π (1 + p·t/s) for each gain, and Π (1 − p).
WAYPOST_WIDE void multiply(const Comparison* __restrict comparisons, size_t count,
                           Products* __restrict products)
{
    for (size_t i = 0; i < count; ++i) {
        const float* const chance = comparisons[i].chance.data();
        const float* const above = comparisons[i].above.data();
        for (size_t gain = 0; gain < gains.size(); ++gain) {
            const float rarity = comparisons[i].rarity.data()[gain];
#pragma GCC unroll 1 // unrolled first, the lanes would not be vectorised
            for (size_t cell = 0; cell < laneCount; ++cell) {
                products->mantissas[gain * laneCount + cell] *=
                    1 + rarity * chance[cell] * closeness(above[cell] - gains[gain], fineTail);
            }
        }
#pragma GCC unroll 1
        for (size_t cell = 0; cell < laneCount; ++cell) {
            products->mantissas[gains.size() * laneCount + cell] *= 1 - chance[cell];
        }
        if ((i + 1) % likelihoodsThatFit == 0) {
            carry(*products);
        }
    }
}

/// The log of Π (1 + p·t/s) · Π (1 − p)^w over what the scan heard and what it did not.
CellsByGain logLikelihood(const AreaField& field, uint32_t tile, std::span<const Match> matches,
                          std::vector<Comparison>& buffer)
{
    size_t count = 0;
    for (const Match& match : matches) {
        if (const PackedPatch* const patch = field.patch(match.entry, tile)) {
            Comparison& comparison = buffer[count++];
            comparison.chance = patch->chance();
            comparison.above = match.level - patch->level();
            comparison.rarity = match.rarity;
        }
    }
    Products products{};
    products.mantissas.fill(1);
    multiply(buffer.data(), count, &products);
    using Columns = Eigen::Array<float, laneCount, gains.size() + 1>;
    using Exponents = Eigen::Array<int32_t, laneCount, gains.size() + 1>;
    Columns logs = Columns::Map(products.mantissas.data()).log(); // beside a cast, it would not be vectorised
    logs += std::numbers::ln2_v<float> * Exponents::Map(products.exponents.data()).cast<float>();
    const Lanes logSilence = silenceWeight * (field.logSilence(tile) - logs.col(gains.size()));
    CellsByGain byGain;
    for (size_t gain = 0; gain < gains.size(); ++gain) {
        byGain.col(gain) = logs.col(gain) + logSilence;
    }
    return byGain;
}

struct Candidate {
    float badness = 0;
    uint32_t area = 0; ///< among those picked
    uint32_t tile = 0; ///< within it

    auto operator<=>(const Candidate&) const = default;
};

std::vector<Candidate> likeliestTiles(std::span<const PickedArea> areas,
                                      std::span<const std::vector<Match>> matches)
{
    std::vector<Candidate> tiles;
    tiles.reserve(areas.size() * laneCount);
    for (uint32_t area = 0; area < areas.size(); ++area) {
        const AreaField& field = areas[area].content->field;
        const Lanes scores = tileScores(field, matches[area]);
        for (uint32_t tile = 0; tile < laneCount; ++tile) {
            if (field.open()[tile] != 0) {
                tiles.push_back({-scores[tile], area, tile});
            }
        }
    }
    const auto end = tiles.begin() + static_cast<ptrdiff_t>(std::min(shortlistedTiles, tiles.size()));
    std::ranges::nth_element(tiles, end);
    tiles.erase(end, tiles.end());
    return tiles;
}

} // namespace

CellShares fieldBelief(std::span<const PickedArea> areas, Fingerprint scan, float trust)
{
    const Eigen::Map<const ByGain> gain(gains.data());
    std::vector<ByGain> rarities;
    ByGain logStray = ByGain::Zero();
    for (const Reading& reading : scan) {
        const ByGain logRarity = (reading.level - gain).unaryExpr(&strayRarity);
        rarities.emplace_back(logRarity.exp());
        logStray -= logRarity;
    }
    // n readings are worth about √n independent ones.
    const float temper = trust * std::sqrt(20.F / static_cast<float>(std::max<size_t>(scan.size(), 1)));
    const ByGain logPrior = temper * logStray - (gain / gainDeviation).square() / 2;

    std::vector<std::vector<Match>> matches(areas.size());
    std::ranges::transform(areas, matches.begin(), [&](const PickedArea& area) {
        return matchesIn(area.content->field, scan, rarities);
    });
    const std::vector<Candidate> tiles = likeliestTiles(areas, matches);
    std::vector<CellsByGain> logs;
    logs.reserve(tiles.size());
    std::vector<Comparison> buffer(scan.size());
    float top = AreaField::closed;
    for (const auto& [badness, area, tile] : tiles) {
        const AreaField& field = areas[area].content->field;
        CellsByGain& log = logs.emplace_back(temper * logLikelihood(field, tile, matches[area], buffer));
        const Lanes shut = AreaField::closed * (1 - lanesOf(field.open()[tile]));
        for (Eigen::Index column = 0; column < log.cols(); ++column) {
            log.col(column) += logPrior[column] + shut;
        }
        top = std::max(top, log.maxCoeff());
    }
    constexpr float negligible = -14;
    CellShares belief;
    for (size_t i = 0; i < tiles.size(); ++i) {
        if (logs[i].maxCoeff() - top > negligible) {
            CellsByGain shares = logs[i] - top;
            exponentiate({shares.data(), CellsByGain::SizeAtCompileTime});
            belief.add(areas[tiles[i].area].number * laneCount + tiles[i].tile, shares.rowwise().sum());
        }
    }
    belief.normalise();
    return belief;
}

} // namespace waypost::fusion
