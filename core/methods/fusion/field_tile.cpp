#include "core/methods/fusion/field_tile.h"

#include "core/base/parallel.h"
#include "core/numerics/place_index.h"

namespace waypost::fusion {
namespace {

// The kernel is a Gaussian with a faint, wider one added, so that a gap in the survey takes the mean of
// what lies round it. Lengths are in widths, and weights in scans.
constexpr float skirtWidth = 3;
constexpr float skirtWeight = 0.03F;
constexpr double kernelReach = 10.5; // from a tile's centre
constexpr float slopeRidge = 0.3F;
constexpr float silentPrior = 0.1F;   // where the survey is thin, chances shrink
constexpr float surestChance = 0.85F; // any scan may miss any transmitter
constexpr float faintChance = 0.004F; // a patch that never reaches this is not kept
constexpr float censoring = 5;        // dB; a transmitter seldom heard was heard at its strongest

/// A pool as a tile's cells see it: the kernel k, and its products with the step (x, y) to the pool.
struct Leverage {
    Lanes k, x, y, xx, xy, yy;
};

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

/// A reading's part in one transmitter's regression.
struct Term {
    const Leverage* leverage;
    float weight;
    float level;
};

std::optional<Patch> regress(std::span<const Term> terms, const Lanes& scanWeight, const Lanes& open)
{
    const auto sum = [&](Lanes Leverage::* moment, float Term::* factor) {
        Lanes total = Lanes::Zero();
        for (const Term& term : terms) {
            total += term.leverage->*moment * term.*factor;
        }
        return total;
    };
    const Lanes weight = sum(&Leverage::k, &Term::weight) + 1e-12F;
    const Lanes rate = weight / scanWeight;
    if ((rate * open).maxCoeff() < faintChance) {
        return std::nullopt;
    }
    const Lanes x = sum(&Leverage::x, &Term::weight) / weight;
    const Lanes y = sum(&Leverage::y, &Term::weight) / weight;
    const Lanes level = sum(&Leverage::k, &Term::level) / weight;
    const Lanes xx = sum(&Leverage::xx, &Term::weight) - weight * x * x + slopeRidge;
    const Lanes xy = sum(&Leverage::xy, &Term::weight) - weight * x * y;
    const Lanes yy = sum(&Leverage::yy, &Term::weight) - weight * y * y + slopeRidge;
    const Lanes xLevel = sum(&Leverage::x, &Term::level) - weight * x * level;
    const Lanes yLevel = sum(&Leverage::y, &Term::level) - weight * y * level;
    // The plane through the readings' centroid, followed back to the cell.
    const Lanes rise =
        (x * (yy * xLevel - xy * yLevel) + y * (xx * yLevel - xy * xLevel)) / (xx * yy - xy * xy);
    return Patch{surestChance * rate, level - rise - censoring * (1 - rate)};
}

/// Fits one tile after another, with the same buffers.
class TileFitter {
public:
    TileFitter(const Grid& grid, const Stations& stations, std::span<const Pool> pools,
               size_t transmitterCount)
        : m_grid(grid), m_stations(stations), m_pools(pools), m_terms(transmitterCount)
    {
    }

    FieldTile fit(const Grid::Tile& tile, std::span<const PlaceIndex::Near> near)
    {
        std::vector<Leverage> leverages(near.size());
        std::vector<uint32_t> heard;
        Lanes scanWeight = Lanes::Constant(silentPrior);
        for (size_t i = 0; i < near.size(); ++i) {
            const Pool& pool = m_pools[near[i].index];
            leverages[i] = leverageOf(m_grid, tile.centre, m_stations.positions[near[i].index]);
            scanWeight += pool.weight * leverages[i].k;
            for (const auto& [transmitter, weight, level] : pool.sums) {
                if (m_terms[transmitter].empty()) {
                    heard.push_back(transmitter);
                }
                m_terms[transmitter].push_back({&leverages[i], weight, level});
            }
        }
        std::ranges::sort(heard);
        FieldTile field{.logSilence = Lanes::Zero()};
        for (const uint32_t transmitter : heard) {
            if (const auto patch = regress(m_terms[transmitter], scanWeight, tile.open)) {
                field.transmitters.push_back(transmitter);
                field.patches.push_back(*patch);
                field.logSilence += (1 - patch->chance).log();
            }
            m_terms[transmitter].clear();
        }
        field.patches.shrink_to_fit();
        return field;
    }

private:
    const Grid& m_grid;
    const Stations& m_stations;
    std::span<const Pool> m_pools;
    std::vector<std::vector<Term>> m_terms; ///< by transmitter
};

} // namespace

std::vector<FieldTile> fitFieldTiles(const Grid& grid, const References& references, size_t transmitterCount,
                                     const Task& task)
{
    const Stations stations(references.positions);
    const PlaceIndex index(stations.positions);
    const std::vector<Pool> pools = poolsOf(references, stations);

    std::vector<FieldTile> tiles(grid.tiles().size());
    parallelBlocks(tiles.size(), 32, [&](size_t begin, size_t end) {
        task.checkpoint();
        TileFitter fitter(grid, stations, pools, transmitterCount);
        for (size_t number = begin; number < end; ++number) {
            const Grid::Tile& tile = grid.tiles()[number];
            tiles[number] = fitter.fit(tile, index.within(tile.centre, kernelReach * grid.cellSize()));
        }
    });
    return tiles;
}

} // namespace waypost::fusion
