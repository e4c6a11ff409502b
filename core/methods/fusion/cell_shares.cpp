#include "core/methods/fusion/cell_shares.h"

#include <algorithm>

namespace waypost::fusion {

void CellShares::add(uint32_t tile, const Lanes& shares)
{
    const auto at = std::ranges::lower_bound(m_parts, tile, {}, &Part::tile);
    if (at != m_parts.end() && at->tile == tile) {
        at->shares += shares;
    } else {
        m_parts.insert(at, {tile, shares});
    }
}

void CellShares::add(const CellShares& other, float weight)
{
    for (const Part& part : other.m_parts) {
        add(part.tile, weight * part.shares);
    }
}

void CellShares::sharpen(float power)
{
    for (Part& part : m_parts) {
        part.shares = (part.shares > 0).select((power * part.shares.max(1e-20F).log()).exp(), 0);
    }
    normalise();
}

void CellShares::normalise()
{
    float total = 0;
    for (const Part& part : m_parts) {
        total += part.shares.sum();
    }
    if (!std::isnormal(total)) {
        m_parts.clear();
    }
    for (Part& part : m_parts) {
        part.shares /= total;
    }
}

} // namespace waypost::fusion
