#include "core/methods/common/outputs.h"

namespace waypost {

PositionOutputs::PositionOutputs(const TrainingSet& set) : m_grain(grainOf(set.positions))
{
    extend(set.frame);
    const std::vector<double> outputs = encode(set.positions);
    for (size_t i = 0; i < outputs.size(); ++i) {
        m_centre[i % size()] += outputs[i] / static_cast<double>(set.positions.size());
    }
}

void PositionOutputs::extend(const Frame& frame)
{
    for (size_t floor = m_floorHeights.size(); floor < frame.floors.size(); ++floor) {
        m_floorHeights.push_back(frame.floors[floor].z);
    }
    m_centre.resize(firstFloor + frame.floors.size());
}

std::vector<double> PositionOutputs::encode(std::span<const Position> positions) const
{
    std::vector<double> outputs;
    outputs.reserve(positions.size() * size());
    for (const Position& position : positions) {
        outputs.insert(outputs.end(), {position.x - m_centre[0], position.y - m_centre[1],
                                       position.z - m_floorHeights[position.floor] - m_centre[2]});
        for (size_t floor = 0; floor < m_floorHeights.size(); ++floor) {
            outputs.push_back((floor == position.floor ? 1 : 0) - m_centre[firstFloor + floor]);
        }
    }
    return outputs;
}

Estimate PositionOutputs::decode(std::span<const double> outputs) const
{
    const auto value = [&](size_t output) { return outputs[output] + m_centre[output]; };
    uint32_t floor = 0;
    for (uint32_t other = 1; other < m_floorHeights.size(); ++other) {
        floor = value(firstFloor + other) > value(firstFloor + floor) ? other : floor;
    }
    const double doubt = std::abs(1 - value(firstFloor + floor));
    return {{value(0), value(1), value(2) + m_floorHeights[floor], floor}, m_grain * (1 + 2 * doubt)};
}

bool PositionOutputs::isValid(const Frame& frame) const
{
    return m_floorHeights.size() == frame.floors.size() && size() == firstFloor + frame.floors.size() &&
           areModest(m_centre) && areModest(m_floorHeights) && m_grain > 0 && m_grain < 1e15;
}

} // namespace waypost
