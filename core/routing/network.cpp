#include "core/routing/network.h"

#include "core/base/parallel.h"
#include "core/base/partition.h"
#include "core/routing/footings.h"

namespace waypost {

Network::Network(Venue venue, const Task& task)
    : m_venue(std::move(venue)), m_floors(m_venue.floors.size()), m_landings(m_floors.size())
{
    parallelFor(m_floors.size(), [&](size_t number) {
        task.checkpoint();
        m_floors[number] = std::make_unique<FloorMap>(m_venue.grounds[number]);
    });
    addCorners(task);
    addLinks();
}

std::optional<std::pair<Position, Position>> Network::joined(std::span<const Footing> starts,
                                                             std::span<const Footing> goals,
                                                             const RouteOptions& options) const
{
    for (const Footing& goal : goals) {
        for (const Footing& start : starts) {
            if (islandOf(start.at.floor, start.region, options) ==
                islandOf(goal.at.floor, goal.region, options)) {
                return std::pair(start.at, goal.at);
            }
        }
    }
    return std::nullopt;
}

void Network::addCorners(const Task& task)
{
    for (uint32_t number = 0; number < m_floors.size(); ++number) {
        m_firstCorners.push_back(m_nodes.size());
        for (const Ground::Cell cell : floor(number).corners.all()) {
            m_nodes.push_back({m_venue.positionOf(floor(number).ground().centreOf(cell), number)});
        }
    }
    parallelBlocks(m_nodes.size(), 256, [&](size_t begin, size_t end) {
        task.checkpoint();
        for (size_t node = begin; node < end; ++node) {
            m_nodes[node].neighbours = nodesAround(m_nodes[node].at);
        }
    });
}

void Network::addLinks()
{
    uint32_t regions = 0;
    for (const auto& map : m_floors) {
        m_firstRegions.push_back(regions);
        regions += std::max<size_t>(1, map->regions.all().size());
    }
    std::array partitions{Partition(regions), Partition(regions)};
    for (const Venue::Link& link : m_venue.links) {
        std::optional<std::pair<uint32_t, uint32_t>> below; // its node and its region
        for (const Position& landing : link.landings) {
            const std::optional<Footing> footing = landingFooting(floor(landing.floor), landing);
            if (!footing || (below && m_nodes[below->first].at.floor == landing.floor)) {
                continue;
            }
            const uint32_t node = addLanding(centred(footing->at), link);
            const uint32_t region = m_firstRegions[landing.floor] + footing->region;
            if (below) {
                m_nodes[node].neighbours.push_back(below->first);
                m_nodes[below->first].neighbours.push_back(node);
                partitions[0].join(region, below->second);
                if (link.kind != LinkKind::Stairs) {
                    partitions[1].join(region, below->second);
                }
            }
            below = {node, region};
        }
    }
    for (uint32_t region = 0; region < regions; ++region) {
        m_islands[0].push_back(partitions[0].groupOf(region));
        m_islands[1].push_back(partitions[1].groupOf(region));
    }
}

uint32_t Network::addLanding(const Position& at, const Venue::Link& link)
{
    const uint32_t node = m_nodes.size();
    m_nodes.push_back({at, nodesAround(at), &link});
    for (const uint32_t neighbour : m_nodes[node].neighbours) {
        m_nodes[neighbour].neighbours.push_back(node);
    }
    m_landings[at.floor].push_back(node);
    return node;
}

std::vector<uint32_t> Network::nodesAround(const Position& at) const
{
    const FloorMap& map = floor(at.floor);
    std::vector<uint32_t> nodes;
    if (map.ground().isKnown()) {
        nodes = map.corners.reachedFrom(map.ground().cellAt(at.xy()));
        for (uint32_t& node : nodes) {
            node += m_firstCorners[at.floor];
        }
    }
    const Metres centre = centred(at).xy();
    std::ranges::copy_if(m_landings[at.floor], std::back_inserter(nodes), [&](uint32_t landing) {
        return map.clearance.isClear(centre, m_nodes[landing].at.xy());
    });
    return nodes;
}

Position Network::centred(const Position& at) const
{
    const Ground& ground = m_venue.grounds[at.floor];
    return m_venue.positionOf(ground.isKnown() ? ground.centreOf(ground.cellAt(at.xy())) : at.xy(), at.floor);
}

} // namespace waypost
