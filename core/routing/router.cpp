#include "core/routing/router.h"

#include "core/base/error.h"
#include "core/routing/aisles.h"
#include "core/routing/directions.h"
#include "core/routing/easing.h"
#include "core/routing/footings.h"
#include "core/site/polygon.h"

namespace waypost {

struct Router::Graph {
    using Footings = std::vector<Footing>;

    Graph(Venue venue, const Task& task)
        : network(std::move(venue), task), aisles(network.venue(), task), narrator(network.venue())
    {
    }

    Footings near(const Position& at) const
    {
        if (at.floor >= network.venue().floors.size() || !isWithinReach(at.xy())) {
            fail("A route's end, ({}, {}) on floor number {}, is not in the site", at.x, at.y, at.floor);
        }
        return footingsNear(network.floor(at.floor), network.venue().positionOf(at.xy(), at.floor));
    }

    Footings at(const Venue::Zone& zone) const
    {
        return zoneFootings(network.floor(zone.floor), zone, network.venue().floors[zone.floor].z);
    }

    const Venue::Zone& zone(size_t number) const
    {
        if (number >= network.venue().zones.size()) {
            fail("The site has no zone number {}", number);
        }
        return network.venue().zones[number];
    }

    bool isLinked(uint32_t floor) const
    {
        return std::ranges::any_of(network.venue().links, [&](const Venue::Link& link) {
            const auto here = std::ranges::count(link.landings, floor, &Position::floor);
            return here > 0 && here < std::ssize(link.landings);
        });
    }

    std::string whyNot(const Footings& starts, const Footings& goals, const std::string& goal) const
    {
        const uint32_t from = starts.front().at.floor;
        const uint32_t to = goals.front().at.floor;
        const auto words = [&](uint32_t floor) { return floorWords(network.venue().floors[floor]); };
        if (network.joined(starts, goals, {})) {
            return fmt::format("There is no step-free route: only stairs lead to {}", goal);
        }
        if (from == to) {
            return fmt::format("There is no route: walls close off the way to {}", goal);
        }
        for (const uint32_t floor : {to, from}) {
            if (!isLinked(floor)) {
                return fmt::format("There is no route: {} has no stairs, lift or ramp", words(floor));
            }
        }
        return fmt::format(
            "There is no route: no stairs, lift or ramp that can be reached on {} leads to {} on {}",
            words(from), goal, words(to));
    }

    std::vector<Ground> islandAround(const Footing& goal, const RouteOptions& options) const
    {
        const uint32_t island = network.islandOf(goal.at.floor, goal.region, options);
        std::vector<Ground> grounds;
        for (uint32_t floor = 0; floor < network.venue().floors.size(); ++floor) {
            grounds.push_back(network.floor(floor).regions.only(
                [&](uint32_t region) { return network.islandOf(floor, region, options) == island; }));
        }
        return grounds;
    }

    RouteAnswer answer(const Footings& starts, const Footings& goals, const Venue::Zone* zone,
                       const RouteOptions& options) const
    {
        if (starts.empty() || goals.empty()) {
            return {.refusal = fmt::format("There is no route: the {} is far from any walkable space",
                                           starts.empty() ? "start" : "destination"),
                    .cutOff = std::vector<Ground>(network.venue().floors.size())};
        }
        const auto ends = network.joined(starts, goals, options);
        if (!ends) {
            return {.refusal = whyNot(starts, goals, zone ? zoneWords(*zone) : "your destination"),
                    .cutOff = islandAround(goals.front(), options)};
        }
        std::vector<Leg> legs = aisles.legsBetween(network, ends->first, ends->second, options);
        if (legs.empty()) {
            legs = easedLegs(network, ends->first, ends->second, options);
        }
        return {narrator.routeAlong(legs, zone)};
    }

    Network network;
    Aisles aisles;
    Narrator narrator;
};

Router::Router(Venue venue, const Task& task) : m_graph(std::make_shared<const Graph>(std::move(venue), task))
{
}

const Venue& Router::venue() const
{
    return m_graph->network.venue();
}

RouteAnswer Router::route(const Position& from, const Position& to, const RouteOptions& options) const
{
    return m_graph->answer(m_graph->near(from), m_graph->near(to), nullptr, options);
}

RouteAnswer Router::routeToZone(const Position& from, size_t zone, const RouteOptions& options) const
{
    const Venue::Zone& goal = m_graph->zone(zone);
    return m_graph->answer(m_graph->near(from), m_graph->at(goal), &goal, options);
}

Position Router::positionAt(size_t zone) const
{
    const Venue::Zone& place = m_graph->zone(zone);
    const Graph::Footings footings = m_graph->at(place);
    if (footings.empty() || !venue().grounds[place.floor].isKnown()) {
        return venue().positionOf(centroid(place.outline), place.floor);
    }
    // A closet or a back yard may be nearer to its middle, but leads nowhere.
    const auto& regions = m_graph->network.floor(place.floor).regions.all();
    return std::ranges::max(footings, {}, [&](const Footing& at) { return regions[at.region].cells; }).at;
}

} // namespace waypost
