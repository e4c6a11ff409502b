#include "core/methods/fusion/field.h"

#include <bit>
#include <numeric>

// A reading v of a transmitter with chance p and level μ has the likelihood p·t(v − μ) + s(v): a
// heavy-tailed t, and a floor s for stray readings. A transmitter that is not heard has (1 − p)^w.
// Dividing by s(v) leaves 1 for a transmitter that a tile does not know, so only its patches are visited.

namespace waypost::fusion {
namespace {

constexpr size_t shortlistedTiles = 32;
constexpr float silenceWeight = 0.35F; // w
constexpr float fineTail = 64;         // dB²
constexpr float coarseTail = 300;      // wider, as a level changes across a tile

/// By how many decibels the scan's device may read above the survey's. They are summed out.
constexpr std::array<float, 5> gains{-8, -4, 0, 4, 8};
constexpr float gainDeviation = 3.5F;
using ByGain = Eigen::Array<float, gains.size(), 1>;
using CellsByGain = Eigen::Array<float, Lanes::SizeAtCompileTime, gains.size()>;

/// −log s(v): a stray reading is seldom strong.
float strayRarity(float level)
{
    return 4.7F + std::clamp(level, 0.F, 90.F) / 12;
}

/// (1 + d²/tail)⁻⁴: Student's t with 7 degrees of freedom.
template <class Values>
Values closeness(const Values& difference, float tail)
{
    const Values root = tail / (tail + difference * difference);
    const Values square = root * root;
    return square * square;
}

/// Within 0.06, from the float's bits.
float roughLog(float value)
{
    return static_cast<float>(std::bit_cast<int32_t>(value) - std::bit_cast<int32_t>(1.F)) *
           (std::numbers::ln2_v<float> * 0x1p-23F);
}

/// The log of Π (1 + p·t/s) · Π (1 − p)^w over what the scan heard and what it did not.
CellsByGain logLikelihood(const FieldTile& tile, Fingerprint scan, std::span<const ByGain> rarities)
{
    constexpr int factorsThatFit = 7; // in a float
    CellsByGain logs = CellsByGain::Zero();
    CellsByGain product = CellsByGain::Ones();
    Lanes logSilence = tile.logSilence;
    Lanes broken = Lanes::Ones();
    const auto flush = [&] {
        logs += product.log();
        logSilence -= broken.log();
        product.setOnes();
        broken.setOnes();
    };
    int factors = 0;
    for (size_t i = 0, known = 0; i < scan.size() && known < tile.transmitters.size();) {
        if (tile.transmitters[known] < scan[i].transmitter) {
            ++known;
            continue;
        }
        if (tile.transmitters[known] == scan[i].transmitter) {
            const Patch& patch = tile.patches[known];
            broken *= 1 - patch.chance;
            for (int gain = 0; gain < product.cols(); ++gain) {
                const Lanes difference = scan[i].level - gains[gain] - patch.level;
                product.col(gain) *= 1 + rarities[i][gain] * patch.chance * closeness(difference, fineTail);
            }
            if (++factors % factorsThatFit == 0) {
                flush();
            }
        }
        ++i;
    }
    flush();
    return logs.colwise() + silenceWeight * logSilence;
}

} // namespace

Field::Field(const Grid& grid, const References& references, size_t transmitterCount, const Task& task)
    : m_tiles(fitFieldTiles(grid, references, transmitterCount, task)), m_postings(transmitterCount)
{
    for (uint32_t number = 0; number < m_tiles.size(); ++number) {
        const FieldTile& tile = m_tiles[number];
        const Lanes share = grid.tiles()[number].open / grid.tiles()[number].open.sum();
        m_silenceScores.push_back(silenceWeight * (share * tile.logSilence).sum());
        for (size_t i = 0; i < tile.patches.size(); ++i) {
            const Patch& patch = tile.patches[i];
            const float chance = (share * patch.chance).sum();
            const float level = (share * patch.chance * patch.level).sum() / chance;
            m_postings[tile.transmitters[i]].push_back(
                {number, chance / (1 - silenceWeight * chance), level});
        }
    }
}

std::vector<uint32_t> Field::likeliestTiles(Fingerprint scan) const
{
    std::vector<float> scores = m_silenceScores;
    for (const auto [transmitter, level] : scan) {
        const float rarity = std::exp(strayRarity(level));
        for (const Posting& posting : m_postings[transmitter]) {
            scores[posting.tile] +=
                roughLog(1 + rarity * posting.odds * closeness(level - posting.level, coarseTail));
        }
    }
    std::vector<uint32_t> tiles(scores.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    const auto end = tiles.begin() + static_cast<ptrdiff_t>(std::min(shortlistedTiles, tiles.size()));
    std::ranges::nth_element(tiles, end, {}, [&](uint32_t tile) { return -scores[tile]; });
    tiles.erase(end, tiles.end());
    std::ranges::sort(tiles);
    return tiles;
}

CellShares Field::belief(const Grid& grid, Fingerprint scan, float trust) const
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

    constexpr float closed = -1e30F;
    const std::vector<uint32_t> tiles = likeliestTiles(scan);
    std::vector<CellsByGain> logs;
    logs.reserve(tiles.size());
    float top = closed;
    for (const uint32_t tile : tiles) {
        CellsByGain& log = logs.emplace_back(temper * logLikelihood(m_tiles[tile], scan, rarities));
        log.rowwise() += logPrior.transpose();
        log.colwise() += closed * (1 - grid.tiles()[tile].open);
        top = std::max(top, log.maxCoeff());
    }
    constexpr float negligible = -14;
    CellShares belief;
    for (size_t i = 0; i < tiles.size(); ++i) {
        if (logs[i].maxCoeff() - top > negligible) {
            const CellsByGain shares = (logs[i] - top).max(3 * negligible).exp();
            belief.add(tiles[i], shares.rowwise().sum());
        }
    }
    belief.normalise();
    return belief;
}

} // namespace waypost::fusion
