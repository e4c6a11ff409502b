#pragma once

#include "core/site/geometry.h"

#include <memory>
#include <span>
#include <vector>

namespace waypost {

/// Finds the positions near a position, on its floor alone. Any number of threads may search at once.
class PlaceIndex {
public:
    struct Near {
        uint32_t index = 0;
        double distance = 0;
    };

    explicit PlaceIndex(std::span<const Position> positions);

    /// At most `count`, nearest first.
    std::vector<Near> nearest(const Position& to, size_t count) const;
    std::vector<Near> within(const Position& of, double radius) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> m_tree;
};

/// The usual distance between neighbouring places: half the median distance to the eighth nearest, so that
/// places in close pairs, or along a line, do not make a survey look denser than it is. 1 mm for a lone
/// place.
double spacingOf(std::span<const Position> places);

} // namespace waypost
