#include "core/evaluation/heatmap.h"

#include "core/base/statistics.h"
#include "core/site/places.h"

namespace waypost {
namespace {

/// The median distance to the third nearest spot, over a sample: the pitch of a grid.
double typicalSpacing(const std::vector<SpotValue>& spots)
{
    const size_t rank = std::min<size_t>(3, spots.size() / 2);
    std::vector<double> spacings;
    std::vector<double> distances(spots.size());
    for (size_t i = 0; i < spots.size(); i += spots.size() / 100 + 1) {
        std::ranges::transform(spots, distances.begin(),
                               [&](const SpotValue& to) { return (to.at - spots[i].at).length(); });
        std::ranges::nth_element(distances, distances.begin() + rank);
        spacings.push_back(distances[rank]);
    }
    return quantileOf(std::move(spacings), 0.5);
}

} // namespace

Heatmap Heatmap::covering(const Bounds& bounds, double cellSize)
{
    const Metres size = bounds.size();
    Heatmap map{bounds.low, std::max({cellSize, std::sqrt(size.x * size.y / 1e6), size.length() / 4096})};
    map.columns = static_cast<int>(size.x / map.cellSize) + 1;
    map.rows = static_cast<int>(size.y / map.cellSize) + 1;
    map.values.resize(map.indexOf(0, map.rows));
    map.support.resize(map.values.size());
    return map;
}

std::optional<size_t> Heatmap::indexAt(Metres at) const
{
    const Metres cell = (at - corner) * (1 / cellSize);
    if (!(cell.x >= 0 && cell.y >= 0 && cell.x < columns && cell.y < rows)) {
        return std::nullopt;
    }
    return indexOf(static_cast<int>(cell.x), static_cast<int>(cell.y));
}

double Heatmap::valueAt(Metres at) const
{
    const auto index = indexAt(at);
    return index && support[*index] >= 0.25 ? values[*index] : NAN;
}

std::vector<SpotValue> meanBySpot(std::span<const SpotValue> spots)
{
    std::vector<Position> positions;
    for (const SpotValue& spot : spots) {
        positions.push_back({spot.at.x, spot.at.y});
    }
    const Places places = groupByPlace(positions);
    std::vector<SpotValue> means(places.size());
    for (size_t i = 0; i < spots.size(); ++i) {
        const uint32_t place = places.ofScan[i];
        means[place].at = spots[i].at;
        means[place].value += spots[i].value / places.scanCounts[place];
    }
    return means;
}

Heatmap interpolate(std::span<const SpotValue> measured)
{
    const std::vector<SpotValue> spots = meanBySpot(measured);
    Bounds bounds;
    for (const SpotValue& spot : spots) {
        bounds.include(spot.at);
    }
    if (bounds.empty()) {
        return {};
    }
    const double width =
        spots.size() == 1 ? 1 : std::max(0.6 * typicalSpacing(spots), bounds.size().length() / 200);
    const double reach = 2.5 * width;
    Heatmap map = Heatmap::covering(bounds.grown(reach), width / 4);

    std::vector<double> sums(map.values.size());
    std::vector<double> weights(map.values.size());
    for (const SpotValue& spot : spots) {
        const Metres low = (spot.at - Metres{reach, reach} - map.corner) * (1 / map.cellSize);
        const double span = 2 * reach / map.cellSize;
        for (int row = static_cast<int>(low.y); row < std::min<double>(map.rows, low.y + span); ++row) {
            for (int column = static_cast<int>(low.x); column < std::min<double>(map.columns, low.x + span);
                 ++column) {
                const double widths = (map.centreOf(column, row) - spot.at).length() / width;
                const double weight = std::exp(-widths * widths / 2);
                const size_t index = map.indexOf(column, row);
                sums[index] += weight * spot.value;
                weights[index] += weight;
                // Full within 1.3 widths of a spot and none at the reach; spots cover the gaps together.
                const double share = std::clamp((2.5 - widths) / 1.2, 0.0, 1.0);
                map.support[index] += static_cast<float>(share * (1 - map.support[index]));
            }
        }
    }
    for (size_t index = 0; index < sums.size(); ++index) {
        map.values[index] = weights[index] > 0 ? static_cast<float>(sums[index] / weights[index]) : 0;
    }
    return map;
}

} // namespace waypost
