#pragma once

#include "core/methods/method.h"

namespace waypost {

/// A weight in favour of one of a list of positions.
struct Vote {
    uint32_t choice = 0;
    double weight = 1;
};

/// Half the distance between neighbouring places: an error to expect however sure a method is.
double grainOf(std::span<const Position> positions);

/// Whether stored positions are finite, and on the frame's floors.
bool areValid(std::span<const Position> positions, const Frame& frame);

/// Positions to vote on, and the two ways to count. Votes are never empty, and some weight is positive.
/// An estimate's spread is the votes' deviation about it, and never less than the grain.
class Ballot {
public:
    Ballot() = default;
    explicit Ballot(std::vector<Position> positions);

    const std::vector<Position>& positions() const { return m_positions; }
    size_t size() const { return m_positions.size(); }

    /// The weighted mean, on the floor with the most weight.
    Estimate mean(std::span<const Vote> votes) const;
    /// The position with the most weight in all. A tie goes to the one voted for first.
    Estimate winner(std::span<const Vote> votes) const;

    /// For stored data.
    bool isValid(const Frame& frame) const;
    static auto fields(auto& self) { return std::tie(self.m_positions, self.m_grain); }

private:
    Estimate withSpread(const Position& answer, std::span<const Vote> votes) const;

    std::vector<Position> m_positions;
    double m_grain = 1;
};

} // namespace waypost
