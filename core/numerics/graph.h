#pragma once

#include "core/base/task.h"
#include "core/site/fingerprints.h"

namespace waypost {

struct Edge {
    uint32_t from = 0;
    uint32_t to = 0;
    float weight = 0;

    bool operator==(const Edge&) const = default;
};

/// Joins two rows if either is among the other's `count` nearest, with the weight exp(−d² / 2δ²), where
/// δ² is the mean d² of all edges. Each edge is listed once, from its lower row, and in order.
std::vector<Edge> neighbourGraph(const Fingerprints& rows, size_t count, const Task& task);

/// L = D − W, as sparse rows: a reading's transmitter is its column.
Fingerprints laplacianOf(std::span<const Edge> edges, size_t size);

} // namespace waypost
