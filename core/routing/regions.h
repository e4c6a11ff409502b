#pragma once

#include "core/site/ground.h"

#include <functional>
#include <span>

namespace waypost {

/// The connected pieces of a ground's open cells. The ground must outlast it.
class Regions {
public:
    /// Open cells side by side, from `first` to before `end`.
    struct Run {
        int row = 0;
        int first = 0;
        int end = 0;
        uint32_t region = 0;
    };

    struct Region {
        size_t cells = 0;
        Bounds bounds;
    };

    /// A walker cannot pass between cells that touch only at a corner, but a drawn line does.
    enum class Touch { Sides, Corners };

    explicit Regions(const Ground& ground, Touch touch = Touch::Sides);

    const std::vector<Region>& all() const { return m_regions; }
    /// Row by row, from the left.
    const std::vector<Run>& runs() const { return m_runs; }
    double squareMetres() const;
    /// The cell is open.
    uint32_t regionAt(Ground::Cell cell) const;

    /// The ground with only these regions open.
    Ground only(const std::function<bool(uint32_t region)>& isKept) const;

private:
    void findRuns();

    const Ground* m_ground;
    std::vector<Run> m_runs;
    std::vector<Region> m_regions;
};

/// A ground of the same cells, all closed.
Ground closedLike(const Ground& ground);

} // namespace waypost
