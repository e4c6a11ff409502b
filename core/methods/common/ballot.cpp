#include "core/methods/common/ballot.h"

#include "core/numerics/place_index.h"
#include "core/site/places.h"

namespace waypost {
namespace {

/// The key with the most weight in all; of equals, the first.
template <class KeyOf>
auto heaviestKey(std::span<const Vote> votes, KeyOf keyOf)
{
    using Total = std::pair<decltype(keyOf(votes.front())), double>;
    std::vector<Total> totals;
    for (const Vote& vote : votes) {
        const auto total = std::ranges::find(totals, keyOf(vote), &Total::first);
        if (total == totals.end()) {
            totals.emplace_back(keyOf(vote), vote.weight);
        } else {
            total->second += vote.weight;
        }
    }
    return std::ranges::max(totals, {}, &Total::second).first;
}

} // namespace

double grainOf(std::span<const Position> positions)
{
    return spacingOf(groupByPlace(positions).positions) / 2;
}

bool areValid(std::span<const Position> positions, const Frame& frame)
{
    return std::ranges::all_of(positions, [&](const Position& position) {
        return std::isfinite(distance(position, {})) && position.floor < frame.floors.size();
    });
}

Ballot::Ballot(std::vector<Position> positions)
    : m_positions(std::move(positions)), m_grain(grainOf(m_positions))
{
}

Estimate Ballot::mean(std::span<const Vote> votes) const
{
    Position sum;
    double total = 0;
    for (const auto [choice, weight] : votes) {
        sum.x += weight * m_positions[choice].x;
        sum.y += weight * m_positions[choice].y;
        sum.z += weight * m_positions[choice].z;
        total += weight;
    }
    const uint32_t floor = heaviestKey(votes, [&](Vote vote) { return m_positions[vote.choice].floor; });
    return withSpread({sum.x / total, sum.y / total, sum.z / total, floor}, votes);
}

Estimate Ballot::winner(std::span<const Vote> votes) const
{
    return withSpread(heaviestKey(votes, [&](Vote vote) { return m_positions[vote.choice]; }), votes);
}

bool Ballot::isValid(const Frame& frame) const
{
    return !m_positions.empty() && areValid(m_positions, frame) && std::isfinite(m_grain) && m_grain > 0;
}

Estimate Ballot::withSpread(const Position& answer, std::span<const Vote> votes) const
{
    double squares = 0;
    double total = 0;
    for (const auto [choice, weight] : votes) {
        const Metres step = m_positions[choice].xy() - answer.xy();
        squares += weight * (step.x * step.x + step.y * step.y);
        total += weight;
    }
    return {answer, m_grain + std::sqrt(squares / total)};
}

} // namespace waypost
