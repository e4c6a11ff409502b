#pragma once

#include "core/methods/fusion/cell_shares.h"

#include <tuple>

namespace waypost::fusion {

constexpr float surestChance = 0.85F; ///< any scan may miss any transmitter

/// What to expect of one transmitter in the cells of a tile, or in the tiles of an area.
struct Patch {
    Lanes chance; ///< of hearing it
    Lanes level;  ///< if it is heard
};

/// A patch in two bytes a lane. Any bytes stand for a sound one.
class PackedPatch {
public:
    PackedPatch() = default;
    explicit PackedPatch(const Patch& patch);

    Lanes chance() const { return lanesOf(m_chances).cube() * (surestChance / (top * top * top)); }
    Lanes level() const
    {
        return static_cast<float>(m_lowest) + lanesOf(m_levels) * (static_cast<float>(m_span) / top);
    }

    static auto fields(auto& self)
    {
        return std::tie(self.m_chances, self.m_levels, self.m_lowest, self.m_span);
    }

private:
    static constexpr float top = 255;

    LaneCodes m_chances{}; ///< cube roots, because a faint chance of a strong reading counts
    LaneCodes m_levels{};  ///< shares of the span
    int8_t m_lowest = 0;
    uint8_t m_span = 0;
};

} // namespace waypost::fusion
