#include "core/numerics/graph.h"

#include "core/base/parallel.h"
#include "core/numerics/neighbour_index.h"

#include <algorithm>
#include <cmath>

namespace waypost {

std::vector<Edge> neighbourGraph(const Fingerprints& rows, size_t count, const Task& task)
{
    if (rows.size() < 2) {
        return {};
    }
    count = std::min(count, rows.size() - 1);
    const NeighbourIndex index(rows, Metric::Euclidean);
    std::vector<Edge> edges(rows.size() * count);
    parallelBlocks(rows.size(), 64, [&](size_t begin, size_t end) {
        task.checkpoint();
        for (uint32_t row = begin; row < end; ++row) {
            std::vector<Neighbour> near = index.nearest(rows[row], count + 1);
            std::erase_if(near, [&](Neighbour neighbour) { return neighbour.row == row; });
            for (size_t i = 0; i < count; ++i) {
                const auto [distance, other] = near[i];
                edges[row * count + i] = {std::min(row, other), std::max(row, other), distance * distance};
            }
        }
    });
    const auto ends = [](const Edge& edge) { return uint64_t{edge.from} << 32U | edge.to; };
    std::ranges::sort(edges, {}, ends);
    edges.erase(std::ranges::unique(edges, {}, ends).begin(), edges.end());

    double meanSquare = 0;
    for (const Edge& edge : edges) {
        meanSquare += edge.weight / static_cast<double>(edges.size());
    }
    for (Edge& edge : edges) {
        edge.weight = meanSquare > 0 ? static_cast<float>(std::exp(-edge.weight / (2 * meanSquare))) : 1;
    }
    return edges;
}

Fingerprints laplacianOf(std::span<const Edge> edges, size_t size)
{
    std::vector<std::vector<Reading>> rows(size);
    for (const Edge& edge : edges) {
        rows[edge.from].push_back({edge.to, -edge.weight});
        rows[edge.to].push_back({edge.from, -edge.weight});
    }
    Fingerprints laplacian;
    for (uint32_t node = 0; node < size; ++node) {
        double degree = 0;
        for (const Reading& entry : rows[node]) {
            degree -= entry.level;
        }
        rows[node].push_back({node, static_cast<float>(degree)});
        sortReadings(rows[node]);
        laplacian.append(rows[node]);
    }
    return laplacian;
}

} // namespace waypost
