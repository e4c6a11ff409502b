#include "core/methods/fusion/grid.h"

#include <map>

namespace waypost::fusion {
namespace {

constexpr int64_t squareSide = 4; // cells across a tile, and tiles across an area
constexpr double openReach = 2.4; // in widths: from a place to the farthest cell that a fix may take

LaneMask maskOf(const Eigen::Array<bool, laneCount, 1>& isSet)
{
    LaneMask mask = 0;
    for (uint32_t lane = 0; lane < laneCount; ++lane) {
        mask |= static_cast<LaneMask>(isSet[lane]) << lane;
    }
    return mask;
}

} // namespace

Grid::Key Grid::areaKey(const Key& tile)
{
    return {tile[0], tile[1] >> 2, tile[2] >> 2};
}

uint32_t Grid::laneOf(const Key& tile)
{
    return (tile[2] & 3) * squareSide + (tile[1] & 3);
}

Grid::Key Grid::tileKey(const Position& position, size_t layer) const
{
    const auto step = [&](double metres) {
        return static_cast<int64_t>(std::clamp(std::floor(metres / (squareSide * m_cellSize)), -1e15, 1e15));
    };
    return {static_cast<int64_t>(layer), step(position.x), step(position.y)};
}

template <class Visit>
void Grid::eachKeyNear(const Position& position, double reach, Visit visit) const
{
    const size_t layer = layerOf(position);
    const Key low = tileKey({position.x - reach, position.y - reach}, layer);
    const Key high = tileKey({position.x + reach, position.y + reach}, layer);
    for (int64_t column = low[1]; column <= high[1]; ++column) {
        for (int64_t row = low[2]; row <= high[2]; ++row) {
            visit(Key{low[0], column, row});
        }
    }
}

Grid::Grid(std::span<const Position> places, double width) : m_cellSize(width)
{
    findLayers(places);
    const double reach = openReach * width;
    std::map<Key, OpenCells> open;
    for (const Position& place : places) {
        eachKeyNear(place, reach, [&](const Key& key) {
            if (const LaneMask near = maskOf(squaredDistances(centreOf(key), place) <= reach * reach)) {
                open[areaKey(key)][laneOf(key)] |= near;
            }
        });
    }
    for (const auto& [key, cells] : open) {
        m_areas.push_back(key);
        m_open.push_back(cells);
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
    const size_t above =
        std::ranges::lower_bound(m_layers, std::pair(position.floor, position.z)) - m_layers.begin();
    const bool isBelow =
        above == m_layers.size() || (above > 0 && apart(m_layers[above - 1]) <= apart(m_layers[above]));
    return isBelow ? above - 1 : above;
}

std::optional<uint32_t> Grid::findTile(const Key& key) const
{
    const auto at = std::ranges::lower_bound(m_areas, areaKey(key));
    if (at == m_areas.end() || *at != areaKey(key)) {
        return std::nullopt;
    }
    return (at - m_areas.begin()) * laneCount + laneOf(key);
}

Position Grid::centreOf(const Key& key) const
{
    const auto metres = [&](int64_t step) {
        return (static_cast<double>(step) + 0.5) * squareSide * m_cellSize;
    };
    return {metres(key[1]), metres(key[2]), m_layers[key[0]].second, m_layers[key[0]].first};
}

std::vector<uint32_t> Grid::openTiles() const
{
    std::vector<uint32_t> tiles;
    for (uint32_t tile = 0; tile < areaCount() * laneCount; ++tile) {
        if (m_open[tile / laneCount][tile % laneCount] != 0) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

uint32_t Grid::tileOf(const Position& place) const
{
    return findTile(tileKey(place, layerOf(place))).value();
}

std::vector<uint32_t> Grid::areasAround(const Position& position) const
{
    constexpr int64_t reach = 2; // areas, and layers
    const Key middle = areaKey(tileKey(position, layerOf(position)));
    std::vector<uint32_t> areas;
    for (int64_t layer = middle[0] - reach; layer <= middle[0] + reach; ++layer) {
        for (int64_t column = middle[1] - reach; column <= middle[1] + reach; ++column) {
            const auto end = std::ranges::upper_bound(m_areas, Key{layer, column, middle[2] + reach});
            for (auto at = std::ranges::lower_bound(m_areas, Key{layer, column, middle[2] - reach});
                 at != end; ++at) {
                areas.push_back(at - m_areas.begin());
            }
        }
    }
    // Height counts threefold, as a slab takes so much.
    std::ranges::stable_sort(areas, {}, [&](uint32_t area) {
        const Position centre = areaCentre(area);
        return std::hypot(horizontalDistance(centre, position), 3 * (centre.z - position.z));
    });
    return areas;
}

Position Grid::areaCentre(uint32_t area) const
{
    const Position first = tileCentre(area * laneCount);
    const double step = 1.5 * squareSide * m_cellSize;
    return {first.x + step, first.y + step, first.z, first.floor};
}

Position Grid::tileCentre(uint32_t tile) const
{
    const auto& [layer, column, row] = m_areas[tile / laneCount];
    const int64_t lane = tile % laneCount;
    return centreOf({layer, column * squareSide + lane % squareSide, row * squareSide + lane / squareSide});
}

Position Grid::cellCentre(uint32_t tile, Eigen::Index cell) const
{
    const Position centre = tileCentre(tile);
    return {centre.x + cellX()[cell], centre.y + cellY()[cell], centre.z, centre.floor};
}

Lanes Grid::squaredDistances(const Position& centre, const Position& to) const
{
    return (cellX() + static_cast<float>(centre.x - to.x)).square() +
           (cellY() + static_cast<float>(centre.y - to.y)).square();
}

bool Grid::isValid(const Frame& frame) const
{
    const auto isLayer = [&](const std::pair<uint32_t, double>& layer) {
        return layer.first < frame.floors.size() && std::abs(layer.second) < farthest;
    };
    const auto isArea = [&](const Key& key) {
        const double steps = std::hypot(static_cast<double>(key[1]), static_cast<double>(key[2]));
        return key[0] >= 0 && key[0] < std::ssize(m_layers) &&
               (steps - 2) * laneCount * m_cellSize < farthest;
    };
    return m_cellSize >= finestWidth && m_cellSize < farthest && std::ranges::all_of(m_layers, isLayer) &&
           std::ranges::is_sorted(m_layers) && !m_areas.empty() && std::ranges::all_of(m_areas, isArea) &&
           std::ranges::is_sorted(m_areas) && m_open.size() == m_areas.size();
}

void Grid::addBlob(CellShares& shares, const Position& centre, double deviation, float weight) const
{
    const auto falloff = static_cast<float>(-0.5 / (deviation * deviation));
    const auto peak = static_cast<float>(-falloff * weight * m_cellSize * m_cellSize / std::numbers::pi);
    eachKeyNear(centre, 2.5 * deviation - m_cellSize / 2, [&](const Key& key) {
        if (const auto tile = findTile(key); tile && m_open[*tile / laneCount][*tile % laneCount] != 0) {
            shares.add(*tile,
                       peak * openCells(*tile) * (falloff * squaredDistances(centreOf(key), centre)).exp());
        }
    });
}

Position Grid::median(const CellShares& belief) const
{
    // Weiszfeld's iteration from the mean, with distances softened by half a cell.
    constexpr int rounds = 10;
    const double softening = m_cellSize * m_cellSize / 4;
    const std::span<const CellShares::Part> parts = belief.parts();
    std::vector<Position> centres(parts.size());
    std::ranges::transform(parts, centres.begin(), [&](const auto& part) { return tileCentre(part.tile); });
    Position at;
    for (int round = 0; round < rounds; ++round) {
        Position sum;
        double total = 0;
        for (size_t i = 0; i < parts.size(); ++i) {
            const Position& centre = centres[i];
            Lanes pull = parts[i].shares;
            if (round > 0) {
                const auto rest = static_cast<float>((centre.z - at.z) * (centre.z - at.z) + softening);
                pull /= (squaredDistances(centre, at) + rest).sqrt();
            }
            const double weight = pull.sum();
            sum.x += weight * centre.x + (pull * cellX()).sum();
            sum.y += weight * centre.y + (pull * cellY()).sum();
            sum.z += weight * centre.z;
            total += weight;
        }
        at = {sum.x / total, sum.y / total, sum.z / total};
    }
    std::map<uint32_t, float> floors;
    for (size_t i = 0; i < parts.size(); ++i) {
        floors[centres[i].floor] += parts[i].shares.sum();
    }
    at.floor = std::ranges::max_element(floors, {}, [](const auto& floor) { return floor.second; })->first;
    return at;
}

double Grid::meanDistance(const CellShares& belief, const Position& position) const
{
    double mean = 0;
    for (const auto& [tile, shares] : belief.parts()) {
        mean += (shares * squaredDistances(tileCentre(tile), position).sqrt()).sum();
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
