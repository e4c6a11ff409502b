#pragma once

#include "core/base/task.h"
#include "core/routing/corners.h"
#include "core/routing/route.h"

#include <memory>

namespace waypost {

/// One floor, made ready for searching. The ground must outlast it.
struct FloorMap {
    explicit FloorMap(const Ground& ground) : clearance(ground), regions(ground), corners(clearance, regions)
    {
    }
    FloorMap(const FloorMap&) = delete;
    FloorMap& operator=(const FloorMap&) = delete;

    const Ground& ground() const { return clearance.ground(); }

    Clearance clearance;
    Regions regions;
    Corners corners;
};

/// A spot where one can stand.
struct Footing {
    Position at;
    uint32_t region = 0; ///< of its floor. A floor whose ground is not known is one region.
};

/// A stretch of a route on one floor.
struct Leg {
    uint32_t floor = 0;
    std::vector<Metres> path;
    const Venue::Link* link = nullptr; ///< that leads to the next leg
};

/// A venue as a graph of its walls' corners and its links' landings.
class Network {
public:
    Network(Venue venue, const Task& task);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;

    const Venue& venue() const { return m_venue; }
    const FloorMap& floor(uint32_t number) const { return *m_floors[number]; }

    /// There is a way between two footings if, and only if, their islands are the same.
    uint32_t islandOf(uint32_t floor, uint32_t region, const RouteOptions& options) const
    {
        return m_islands[options.stepFree ? 1 : 0][m_firstRegions[floor] + region];
    }

    /// The best start and goal that have a way between them. Both lists are best first.
    std::optional<std::pair<Position, Position>> joined(std::span<const Footing> starts,
                                                        std::span<const Footing> goals,
                                                        const RouteOptions& options) const;

    /// Close to the shortest way, and tight against its corners. The two are on one island.
    std::vector<Leg> search(const Position& from, const Position& to, const RouteOptions& options) const;

private:
    class Search;

    struct Node {
        Position at;
        std::vector<uint32_t> neighbours;
        const Venue::Link* link = nullptr; ///< if it is a landing
    };

    void addCorners(const Task& task);
    void addLinks();
    uint32_t addLanding(const Position& at, const Venue::Link& link);
    /// The nodes that this spot is joined to, by way of its cell's centre.
    std::vector<uint32_t> nodesAround(const Position& at) const;
    Position centred(const Position& at) const;

    Venue m_venue;
    std::vector<std::unique_ptr<FloorMap>> m_floors;
    std::vector<Node> m_nodes;
    std::vector<uint32_t> m_firstCorners; // by floor, as are the next two
    std::vector<uint32_t> m_firstRegions;
    std::vector<std::vector<uint32_t>> m_landings;
    std::array<std::vector<uint32_t>, 2> m_islands; // with stairs and without
};

} // namespace waypost
