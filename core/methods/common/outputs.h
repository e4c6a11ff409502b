#pragma once

#include "core/methods/common/ballot.h"

namespace waypost {

/// Positions as the numbers that a regressor learns, and back: x, y, the height above the floor, and a
/// one-hot output for each floor. All count from their means over the first batch.
class PositionOutputs {
public:
    PositionOutputs() = default;
    explicit PositionOutputs(const TrainingSet& set);

    size_t size() const { return m_centre.size(); }
    /// Adds an output for each of the frame's new floors.
    void extend(const Frame& frame);

    /// The outputs for each position in turn.
    std::vector<double> encode(std::span<const Position> positions) const;
    /// The spread is the grain, grown as the floor's output strays from 1: the scan is then ambiguous, or
    /// unlike those learned from.
    Estimate decode(std::span<const double> outputs) const;

    /// For stored data.
    bool isValid(const Frame& frame) const;
    static auto fields(auto& self) { return std::tie(self.m_centre, self.m_floorHeights, self.m_grain); }

    static constexpr size_t firstFloor = 3;

private:
    std::vector<double> m_centre;
    std::vector<double> m_floorHeights;
    double m_grain = 1;
};

/// Whether stored numbers are small enough that no sum of products of them can overflow.
template <class Range>
bool areModest(const Range& numbers)
{
    return std::all_of(numbers.data(), numbers.data() + numbers.size(),
                       [](double number) { return std::abs(number) < 1e15; });
}

} // namespace waypost
