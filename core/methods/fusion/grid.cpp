#include "core/methods/fusion/grid.h"

namespace waypost::fusion {
namespace {

constexpr int tileSide = 4;
constexpr double openReach = 2.4; // in widths: from a place to the farthest cell that a fix may take

} // namespace

void CellShares::add(uint32_t tile, const Lanes& shares)
{
    const auto at = std::ranges::lower_bound(m_parts, tile, {}, &Part::tile);
    if (at != m_parts.end() && at->tile == tile) {
        at->shares += shares;
    } else {
        m_parts.insert(at, {tile, shares});
    }
}

void CellShares::add(const CellShares& other, float weight)
{
    for (const Part& part : other.m_parts) {
        add(part.tile, weight * part.shares);
    }
}

void CellShares::sharpen(float power)
{
    for (Part& part : m_parts) {
        part.shares = (part.shares > 0).select((power * part.shares.max(1e-20F).log()).exp(), 0);
    }
    normalise();
}

void CellShares::normalise()
{
    float total = 0;
    for (const Part& part : m_parts) {
        total += part.shares.sum();
    }
    if (!std::isnormal(total)) {
        m_parts.clear();
    }
    for (Part& part : m_parts) {
        part.shares /= total;
    }
}

template <class Visit>
void Grid::eachKeyNear(const Position& position, double reach, Visit visit) const
{
    const auto step = [&](double metres) {
        return static_cast<int64_t>(std::clamp(std::floor(metres / (tileSide * m_cellSize)), -1e15, 1e15));
    };
    const auto layer = static_cast<int64_t>(layerOf(position));
    for (int64_t column = step(position.x - reach); column <= step(position.x + reach); ++column) {
        for (int64_t row = step(position.y - reach); row <= step(position.y + reach); ++row) {
            visit(Key{layer, column, row});
        }
    }
}

Grid::Grid(std::span<const Position> places, double width) : m_cellSize(width)
{
    for (int cell = 0; cell < Lanes::SizeAtCompileTime; ++cell) {
        const auto [row, column] = std::div(cell, tileSide);
        m_cellX[cell] = static_cast<float>((column - 1.5) * m_cellSize);
        m_cellY[cell] = static_cast<float>((row - 1.5) * m_cellSize);
    }
    findLayers(places);
    const double reach = openReach * width;
    std::map<Key, Lanes> open;
    for (const Position& place : places) {
        eachKeyNear(place, reach, [&](const Key& key) {
            const Lanes near = (squaredDistances(centreOf(key), place) <= reach * reach).cast<float>();
            if (near.any()) {
                Lanes& cells = open.try_emplace(key, near).first->second;
                cells = cells.max(near);
            }
        });
    }
    for (const auto& [key, cells] : open) {
        m_tileAt.emplace_hint(m_tileAt.end(), key, m_tiles.size());
        m_tiles.push_back({centreOf(key), cells});
    }
}

void Grid::findLayers(std::span<const Position> places)
{
    std::vector<std::pair<uint32_t, double>> heights;
    for (const Position& place : places) {
        heights.emplace_back(place.floor, place.z);
    }
    std::ranges::sort(heights);
    for (auto first = heights.begin(); first != heights.end();) {
        const auto end =
            std::upper_bound(first, heights.end(), std::pair(first->first, first->second + m_cellSize));
        m_layers.push_back(first[(end - first) / 2]);
        first = end;
    }
}

size_t Grid::layerOf(const Position& position) const
{
    const auto apart = [&](const std::pair<uint32_t, double>& layer) {
        return std::pair(layer.first != position.floor, std::abs(layer.second - position.z));
    };
    return std::ranges::min_element(m_layers, {}, apart) - m_layers.begin();
}

Position Grid::centreOf(const Key& key) const
{
    const auto metres = [&](int64_t step) {
        return (static_cast<double>(step) + 0.5) * tileSide * m_cellSize;
    };
    return {metres(key[1]), metres(key[2]), m_layers[key[0]].second, m_layers[key[0]].first};
}

Position Grid::cellCentre(size_t tile, Eigen::Index cell) const
{
    const Position& centre = m_tiles[tile].centre;
    return {centre.x + m_cellX[cell], centre.y + m_cellY[cell], centre.z, centre.floor};
}

Lanes Grid::squaredDistances(const Position& tileCentre, const Position& to) const
{
    return (m_cellX + static_cast<float>(tileCentre.x - to.x)).square() +
           (m_cellY + static_cast<float>(tileCentre.y - to.y)).square();
}

void Grid::addBlob(CellShares& shares, const Position& centre, double deviation, float weight) const
{
    const auto falloff = static_cast<float>(-0.5 / (deviation * deviation));
    const auto peak = static_cast<float>(-falloff * weight * m_cellSize * m_cellSize / std::numbers::pi);
    eachKeyNear(centre, 2.5 * deviation - m_cellSize / 2, [&](const Key& key) {
        if (const auto at = m_tileAt.find(key); at != m_tileAt.end()) {
            const Tile& tile = m_tiles[at->second];
            shares.add(at->second,
                       peak * tile.open * (falloff * squaredDistances(tile.centre, centre)).exp());
        }
    });
}

Position Grid::median(const CellShares& belief) const
{
    // Weiszfeld's iteration from the mean, with distances softened by half a cell.
    constexpr int rounds = 10;
    const double softening = m_cellSize * m_cellSize / 4;
    Position at;
    for (int round = 0; round < rounds; ++round) {
        Position sum;
        double total = 0;
        for (const auto& [tile, shares] : belief.parts()) {
            const Position& centre = m_tiles[tile].centre;
            Lanes pull = shares;
            if (round > 0) {
                const auto rest = static_cast<float>((centre.z - at.z) * (centre.z - at.z) + softening);
                pull /= (squaredDistances(centre, at) + rest).sqrt();
            }
            const double weight = pull.sum();
            sum.x += weight * centre.x + (pull * m_cellX).sum();
            sum.y += weight * centre.y + (pull * m_cellY).sum();
            sum.z += weight * centre.z;
            total += weight;
        }
        at = {sum.x / total, sum.y / total, sum.z / total};
    }
    std::map<uint32_t, float> floors;
    for (const auto& [tile, shares] : belief.parts()) {
        floors[m_tiles[tile].centre.floor] += shares.sum();
    }
    at.floor = std::ranges::max_element(floors, {}, [](const auto& floor) { return floor.second; })->first;
    return at;
}

double Grid::meanDistance(const CellShares& belief, const Position& position) const
{
    double mean = 0;
    for (const auto& [tile, shares] : belief.parts()) {
        mean += (shares * squaredDistances(m_tiles[tile].centre, position).sqrt()).sum();
    }
    return mean;
}

Belief Grid::cellsOf(const CellShares& belief) const
{
    constexpr float negligible = 1e-6F;
    Belief cells{.cellSize = m_cellSize};
    for (const auto& [tile, shares] : belief.parts()) {
        for (int cell = 0; cell < shares.size(); ++cell) {
            if (shares[cell] > negligible) {
                cells.cells.push_back(cellCentre(tile, cell));
                cells.probabilities.push_back(shares[cell]);
            }
        }
    }
    return cells;
}

} // namespace waypost::fusion
