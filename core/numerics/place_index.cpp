#include "core/numerics/place_index.h"

#include "core/base/statistics.h"

#include <nanoflann.hpp>

#include <array>

namespace waypost {
namespace {

constexpr double floorsApart = 1e9; // a fourth coordinate, farther than any site is wide

std::array<double, 4> coordinatesOf(const Position& position)
{
    return {position.x, position.y, position.z, floorsApart * position.floor};
}

} // namespace

struct PlaceIndex::Tree {
    struct Cloud {
        std::vector<std::array<double, 4>> points;

        size_t kdtree_get_point_count() const { return points.size(); }
        double kdtree_get_pt(size_t index, size_t axis) const { return points[index][axis]; }
        bool kdtree_get_bbox(auto& /*box*/) const { return false; }
    };

    explicit Tree(std::span<const Position> positions) : cloud(cloudOf(positions)), index(4, cloud) {}

    static Cloud cloudOf(std::span<const Position> positions)
    {
        Cloud cloud;
        std::ranges::transform(positions, std::back_inserter(cloud.points), coordinatesOf);
        return cloud;
    }

    Cloud cloud;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>, Cloud, 4> index;
};

PlaceIndex::PlaceIndex(std::span<const Position> positions) : m_tree(std::make_shared<Tree>(positions)) {}

std::vector<PlaceIndex::Near> PlaceIndex::nearest(const Position& to, size_t count) const
{
    std::vector<uint32_t> indices(count);
    std::vector<double> squares(count);
    count = m_tree->index.knnSearch(coordinatesOf(to).data(), count, indices.data(), squares.data());
    std::vector<Near> found;
    for (size_t i = 0; i < count && squares[i] < floorsApart * floorsApart / 2; ++i) {
        found.push_back({indices[i], std::sqrt(squares[i])});
    }
    return found;
}

std::vector<PlaceIndex::Near> PlaceIndex::within(const Position& of, double radius) const
{
    std::vector<std::pair<uint32_t, double>> matches;
    m_tree->index.radiusSearch(coordinatesOf(of).data(), radius * radius, matches, {0, 0, false});
    std::vector<Near> found;
    found.reserve(matches.size());
    for (const auto& [index, square] : matches) {
        found.push_back({index, std::sqrt(square)});
    }
    return found;
}

double spacingOf(std::span<const Position> places)
{
    constexpr size_t sampled = 2000;
    const PlaceIndex index(places);
    std::vector<double> distances;
    for (size_t place = 0; place < places.size(); place += 1 + places.size() / sampled) {
        if (const double distance = index.nearest(places[place], 9).back().distance; distance > 0) {
            distances.push_back(distance);
        }
    }
    return distances.empty() ? 1e-3 : quantileOf(std::move(distances), 0.5) / 2;
}

} // namespace waypost
