#include "core/methods/fusion/patch.h"

namespace waypost::fusion {
namespace {

/// The nearest byte to each lane.
LaneCodes codesOf(const Lanes& lanes)
{
    const Lanes raised = (lanes + 0.5F).max(0).min(255);
    LaneCodes codes{};
#pragma GCC unroll 1 // unrolled first, the lanes would not be vectorised
    for (uint32_t lane = 0; lane < laneCount; ++lane) {
        codes[lane] = static_cast<uint8_t>(raised[lane]);
    }
    return codes;
}

} // namespace

PackedPatch::PackedPatch(const Patch& patch)
    : m_chances(codesOf(top * ((patch.chance / surestChance).max(1e-12F).log() / 3).exp()))
{
    // A lane with no chance must not widen the span.
    const Lanes unheard = 1000 * (1 - lanesOf(m_chances).min(1));
    const float lowest = std::clamp(std::floor((patch.level + unheard).minCoeff()), -100.F, 127.F);
    const float span = std::clamp(std::ceil((patch.level - unheard).maxCoeff() - lowest), 1.F, top);
    m_levels = codesOf((patch.level - lowest) * (top / span));
    m_lowest = static_cast<int8_t>(lowest);
    m_span = static_cast<uint8_t>(span);
}

} // namespace waypost::fusion
