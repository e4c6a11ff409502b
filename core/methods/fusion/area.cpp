#include "core/methods/fusion/area.h"

#include "core/base/parallel.h"
#include "core/methods/paged.h"

namespace waypost::fusion {
namespace {

/// By area, tile after tile, so that a block's scans hear much the same.
std::vector<std::vector<uint32_t>> stationsByArea(const Grid& grid, const Stations& stations)
{
    std::vector<std::pair<uint32_t, uint32_t>> tiled;
    tiled.reserve(stations.size());
    for (uint32_t station = 0; station < stations.size(); ++station) {
        tiled.emplace_back(grid.tileOf(stations.positions[station]), station);
    }
    std::ranges::sort(tiled);
    std::vector<std::vector<uint32_t>> byArea(grid.areaCount());
    for (const auto& [tile, station] : tiled) {
        byArea[tile / laneCount].push_back(station);
    }
    return byArea;
}

AreaField fieldIn(uint32_t area, const Grid& grid, TileFitter& fitter)
{
    std::array<FieldTile, laneCount> tiles;
    for (uint32_t tile = 0; tile < laneCount; ++tile) {
        if (grid.openIn(area)[tile] != 0) {
            tiles[tile] = fitter.fit(area * laneCount + tile);
        }
    }
    return {grid.openIn(area), tiles};
}

std::vector<ScanBlock> blocksOf(const References& references, const Stations& stations,
                                std::span<const uint32_t> chosen, const Position& centre)
{
    std::vector<uint32_t> rows;
    for (const uint32_t station : chosen) {
        rows.insert(rows.end(), stations.rows[station].begin(), stations.rows[station].end());
    }
    std::vector<ScanBlock> blocks;
    blocks.reserve((rows.size() + laneCount - 1) / laneCount);
    for (size_t first = 0; first < rows.size(); first += laneCount) {
        const size_t count = std::min<size_t>(laneCount, rows.size() - first);
        blocks.emplace_back(references, std::span(rows).subspan(first, count), centre);
    }
    return blocks;
}

void addPlace(Area& area, const Position& place, const Pool& pool)
{
    std::vector<Reading> mean;
    for (const auto& [transmitter, weight, level] : pool.sums) {
        mean.push_back({transmitter, weight / pool.weight * aboveSilence(level / weight)});
    }
    area.placeMeans.append(mean);
    area.places.push_back(place);
}

} // namespace

Area Area::fromBytes(std::string_view bytes, size_t transmitterCount)
{
    Area area;
    unpack(bytes, area);
    area.field.restore(transmitterCount);
    for (ScanBlock& block : area.scans) {
        block.restore(transmitterCount);
    }
    packing::require(area.placeMeans.isValid(transmitterCount) &&
                     area.places.size() == area.placeMeans.size() &&
                     std::ranges::all_of(area.places, isWithinFrame));
    return area;
}

size_t Area::bytes() const
{
    size_t total = sizeof(Area) + field.heapBytes() + heapBytes(scans, places) + heapBytes(placeMeans);
    for (const ScanBlock& block : scans) {
        total += block.heapBytes();
    }
    return total;
}

std::vector<Area> fitAreas(const Grid& grid, const References& references, const Stations& stations,
                           size_t transmitterCount, const Recipe& recipe, const Task& task)
{
    const PlaceIndex index(stations.positions);
    const std::vector<Pool> pools = poolsOf(references, stations);
    const std::vector<std::vector<uint32_t>> stationsIn = stationsByArea(grid, stations);
    std::vector<Area> areas(grid.areaCount());
    parallelBlocks(areas.size(), 4, [&](size_t begin, size_t end) {
        task.checkpoint();
        TileFitter fitter(grid, stations, index, pools, transmitterCount);
        for (uint32_t number = begin; number < end; ++number) {
            Area& area = areas[number];
            area.field = fieldIn(number, grid, fitter);
            if (recipe.neighbours > 0) {
                area.scans = blocksOf(references, stations, stationsIn[number], grid.areaCentre(number));
            }
            if (recipe.regression > 0) {
                for (const uint32_t station : stationsIn[number]) {
                    addPlace(area, stations.positions[station], pools[station]);
                }
            }
        }
    });
    return areas;
}

} // namespace waypost::fusion
