#include "core/methods/grnn/held_out_error.h"

#include "core/base/parallel.h"
#include "core/methods/common/inputs.h"
#include "core/numerics/kernels.h"
#include "core/site/places.h"

namespace waypost {
namespace {

constexpr size_t sampledScans = 400;
constexpr size_t sampledNeighbours = 256;

} // namespace

HeldOutError::HeldOutError(const RadioMap& map, const TrainingSet& set, const FitContext& context)
{
    const Places places = groupByPlace(set.positions);
    const std::vector<uint32_t> rows = sampleRows(set.scans.size(), sampledScans, context.seed);
    m_scans.resize(rows.size());
    parallelFor(rows.size(), [&](size_t i) {
        context.task.checkpoint();
        const uint32_t place = places.ofScan[rows[i]];
        std::vector<Neighbour> near =
            map.nearest(set.scans[rows[i]], sampledNeighbours + places.scanCounts[place]);
        std::erase_if(near, [&](Neighbour neighbour) { return places.ofScan[neighbour.row] == place; });
        near.resize(std::min(near.size(), sampledNeighbours));

        const Position& truth = places.positions[place];
        for (const auto [distance, row] : near) {
            m_scans[i].excess.push_back((distance - near.front().distance) *
                                        (distance + near.front().distance));
            m_scans[i].steps[0].push_back(static_cast<float>(set.positions[row].x - truth.x));
            m_scans[i].steps[1].push_back(static_cast<float>(set.positions[row].y - truth.y));
            m_scans[i].steps[2].push_back(static_cast<float>(set.positions[row].z - truth.z));
        }
    });
}

double HeldOutError::operator()(double sigma) const
{
    const auto twiceVariance = static_cast<float>(2 * sigma * sigma);
    std::array<float, sampledNeighbours> buffer{};
    std::array<float, sampledNeighbours> ones{};
    ones.fill(1);
    double squares = 0;
    for (const Neighbourhood& scan : m_scans) {
        const auto last = std::ranges::upper_bound(scan.excess, negligible * twiceVariance);
        const std::span weights(buffer.begin(), std::copy(scan.excess.begin(), last, buffer.begin()));
        exponentiate(weights, -1 / twiceVariance);
        const double total = dotProduct(weights, ones.data());
        for (const std::vector<float>& steps : scan.steps) {
            const double error = dotProduct(weights, steps.data()) / total;
            squares += error * error;
        }
    }
    return std::sqrt(squares / static_cast<double>(m_scans.size()));
}

} // namespace waypost
