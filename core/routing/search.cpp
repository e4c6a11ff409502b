#include "core/base/error.h"
#include "core/routing/network.h"

#include <queue>
#include <utility>

namespace waypost {

/// Lazy Theta* (Nash, Koenig and Tovey, 2010): A* in which a node takes its neighbour's parent for its own,
/// and checks that it can see it only once its turn comes. The start and the goal are numbered after the
/// network's nodes.
class Network::Search {
public:
    Search(const Network& network, const Position& from, const Position& to, const RouteOptions& options)
        : m_network(network),
          m_options(options),
          m_start(network.m_nodes.size()),
          m_goal(m_start + 1),
          m_ends{{{network.centred(from), network.nodesAround(from)}, {network.centred(to)}}},
          m_states(m_goal + 1)
    {
        for (const uint32_t number : network.nodesAround(to)) {
            m_states[number].touchesGoal = true;
        }
        m_states[m_start] = {
            .sure = {0, m_start}, .hoped = {0, m_start}, .touchesGoal = canSee(m_start, m_goal)};
        for (const uint32_t landing : network.m_landings[to.floor]) {
            m_arrivals.emplace_back(node(landing).at, distance(node(landing).at, node(m_goal).at));
        }
    }

    std::vector<Leg> run()
    {
        m_queue.emplace(0, m_start);
        while (!m_states[m_goal].settled) {
            if (m_queue.empty()) {
                fail("The search found no way between two spots that are joined");
            }
            const auto [estimate, number] = m_queue.top();
            m_queue.pop();
            if (const State& state = m_states[number]; !state.settled && estimate >= state.estimate()) {
                visit(number);
            }
        }
        return legs();
    }

private:
    struct Way {
        double metres = Bounds::far;
        uint32_t parent = 0;
    };

    struct State {
        Way sure;
        Way hoped;                    ///< no longer than that, but a wall may be in its way
        double remaining = -1;        ///< a lower bound, once it is needed
        uint32_t hidden = UINT32_MAX; ///< the last node that it was found not to see
        bool settled = false;
        bool touchesGoal = false;

        double estimate() const { return hoped.metres + remaining; }
    };
    using Entry = std::pair<double, uint32_t>;

    const Node& node(uint32_t number) const
    {
        return number < m_start ? m_network.m_nodes[number] : m_ends[number - m_start];
    }

    bool canSee(uint32_t a, uint32_t b) const
    {
        const Position& from = node(a).at;
        const Position& to = node(b).at;
        return from.floor == to.floor && m_network.floor(from.floor).clearance.isClear(from.xy(), to.xy());
    }

    /// From another floor, the way leads through one of the landings on the goal's.
    double leastRemaining(const Position& at) const
    {
        if (at.floor == node(m_goal).at.floor) {
            return distance(at, node(m_goal).at);
        }
        double least = Bounds::far;
        for (const auto& [landing, onward] : m_arrivals) {
            least = std::min(least, distance(at, landing) + onward);
        }
        return least;
    }

    void visit(uint32_t number)
    {
        State& state = m_states[number];
        if (state.hoped.parent == state.sure.parent || canSee(state.hoped.parent, number)) {
            state.sure = state.hoped;
            state.settled = true;
            expand(number);
        } else {
            state.hidden = std::exchange(state.hoped, state.sure).parent;
            m_queue.emplace(state.estimate(), number);
        }
    }

    void expand(uint32_t number)
    {
        const Node& here = node(number);
        const bool barred = m_options.stepFree && here.link && here.link->kind == LinkKind::Stairs;
        for (const uint32_t next : here.neighbours) {
            if (!m_states[next].settled && !(barred && node(next).at.floor != here.at.floor)) {
                relax(number, next);
            }
        }
        if (m_states[number].touchesGoal) {
            relax(number, m_goal);
        }
    }

    void relax(uint32_t from, uint32_t to)
    {
        State& state = m_states[to];
        const auto wayFrom = [&](uint32_t parent) {
            return Way{m_states[parent].sure.metres + distance(node(parent).at, node(to).at), parent};
        };
        const Way step = wayFrom(from);
        if (step.metres < state.sure.metres) {
            state.sure = step;
        }
        const uint32_t parent = m_states[from].sure.parent;
        const Way shortcut = parent == state.hidden || parent == state.hoped.parent ? step : wayFrom(parent);
        if (const Way& way = shortcut.metres < step.metres ? shortcut : step;
            way.metres < state.hoped.metres) {
            state.hoped = way;
            state.remaining = state.remaining < 0 ? leastRemaining(node(to).at) : state.remaining;
            m_queue.emplace(state.estimate(), to);
        }
    }

    std::vector<Leg> legs() const
    {
        std::vector<uint32_t> numbers{m_goal};
        while (numbers.back() != m_start) {
            numbers.push_back(m_states[numbers.back()].sure.parent);
        }
        std::ranges::reverse(numbers);
        std::vector<Leg> legs;
        for (const uint32_t number : numbers) {
            const Node& here = node(number);
            if (legs.empty() || legs.back().floor != here.at.floor) {
                if (!legs.empty()) {
                    legs.back().link = here.link;
                }
                legs.push_back({here.at.floor});
            }
            legs.back().path.push_back(here.at.xy());
        }
        return legs;
    }

    const Network& m_network;
    RouteOptions m_options;
    uint32_t m_start;
    uint32_t m_goal;
    std::array<Node, 2> m_ends;
    std::vector<std::pair<Position, double>> m_arrivals; // with the least metres from there to the goal
    std::vector<State> m_states;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

std::vector<Leg> Network::search(const Position& from, const Position& to, const RouteOptions& options) const
{
    std::vector<Leg> legs = Search(*this, from, to, options).run();
    legs.front().path.insert(legs.front().path.begin(), from.xy());
    legs.back().path.push_back(to.xy());
    return legs;
}

} // namespace waypost
