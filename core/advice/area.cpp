#include "core/advice/area.h"

#include <numbers>
#include <utility>

namespace waypost {
namespace {

/// One pass of a chamfer distance transform. The cells in reverse order give the other.
void carryDistances(std::vector<float>& distances, int columns)
{
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    const auto count = static_cast<int>(distances.size());
    for (int index = 0; index < count; ++index) {
        const int column = index % columns;
        const auto reach = [&](bool exists, int back, float step) {
            if (exists && index >= back) {
                distances[index] = std::min(distances[index], distances[index - back] + step);
            }
        };
        reach(column > 0, 1, 1);
        reach(column > 0, columns + 1, diagonal);
        reach(true, columns, 1);
        reach(column + 1 < columns, columns - 1, diagonal);
    }
}

/// Takes the piece that holds `start` out of the grid, and returns its cells.
std::vector<size_t> takePiece(Heatmap& grid, size_t start)
{
    std::vector<size_t> piece{start};
    grid.support[start] = 0;
    for (size_t next = 0; next < piece.size(); ++next) {
        const Metres at = grid.centreOf(piece[next]);
        for (const Metres step : {Metres{1, 0}, Metres{-1, 0}, Metres{0, 1}, Metres{0, -1}}) {
            const auto cell = grid.indexAt(at + step * grid.cellSize);
            if (cell && std::exchange(grid.support[*cell], 0) > 0) {
                piece.push_back(*cell);
            }
        }
    }
    return piece;
}

} // namespace

Area::Area(const Bounds& bounds, double cellSize) : m_grid(Heatmap::covering(bounds, cellSize)) {}

bool Area::empty() const
{
    return std::ranges::find(m_grid.support, 1) == m_grid.support.end();
}

bool Area::contains(Metres at) const
{
    const auto cell = m_grid.indexAt(at);
    return cell && m_grid.support[*cell] > 0;
}

std::vector<Metres> Area::cells() const
{
    std::vector<Metres> centres;
    for (size_t index = 0; index < m_grid.support.size(); ++index) {
        if (m_grid.support[index] > 0) {
            centres.push_back(m_grid.centreOf(index));
        }
    }
    return centres;
}

Bounds Area::bounds() const
{
    Bounds box;
    for (const Metres cell : cells()) {
        box.include(cell);
    }
    return box;
}

void Area::include(Metres at)
{
    if (const auto cell = m_grid.indexAt(at)) {
        m_grid.support[*cell] = 1;
    }
}

void Area::include(const Area& other)
{
    for (size_t index = 0; index < m_grid.support.size(); ++index) {
        if (other.contains(m_grid.centreOf(index))) {
            m_grid.support[index] = 1;
        }
    }
}

Area Area::grown(double margin) const
{
    Area area = *this;
    std::vector<float>& cells = area.m_grid.support;
    std::ranges::transform(cells, cells.begin(), [](float inside) { return inside > 0 ? 0 : INFINITY; });
    for (int pass = 0; pass < 2; ++pass) {
        carryDistances(cells, m_grid.columns);
        std::ranges::reverse(cells);
    }
    std::ranges::transform(cells, cells.begin(),
                           [&](float away) { return away * m_grid.cellSize <= margin; });
    return area;
}

Area Area::inverse() const
{
    Area area = *this;
    std::ranges::transform(m_grid.support, area.m_grid.support.begin(),
                           [](float inside) { return 1 - inside; });
    return area;
}

Area Area::without(const Area& other) const
{
    Area outside = inverse();
    outside.include(other);
    return outside.inverse();
}

Area Area::pieceAt(Metres at) const
{
    Heatmap rest = m_grid;
    return only(contains(at) ? takePiece(rest, *m_grid.indexAt(at)) : std::vector<size_t>());
}

Area Area::largePieces() const
{
    Heatmap rest = m_grid;
    std::vector<std::vector<size_t>> pieces;
    size_t largest = 0;
    for (size_t start = 0; start < rest.support.size(); ++start) {
        if (rest.support[start] > 0) {
            largest = std::max(largest, pieces.emplace_back(takePiece(rest, start)).size());
        }
    }
    std::vector<size_t> kept;
    for (const std::vector<size_t>& piece : pieces) {
        if (4 * piece.size() >= largest) {
            kept.insert(kept.end(), piece.begin(), piece.end());
        }
    }
    return only(kept);
}

Area Area::only(std::span<const size_t> cells) const
{
    Area area = *this;
    std::ranges::fill(area.m_grid.support, 0);
    for (const size_t cell : cells) {
        area.m_grid.support[cell] = 1;
    }
    return area;
}

} // namespace waypost
