#pragma once

#include <algorithm>

// A reading v of a transmitter with chance p and level μ has the likelihood p·t(v − μ) + s(v): a
// heavy-tailed t, and a floor s for stray readings. A transmitter that is not heard has (1 − p)^w.
// Dividing by s(v) leaves 1 for a transmitter that a tile does not know, so only its patches are visited.

namespace waypost::fusion {

constexpr float silenceWeight = 0.35F; ///< w
constexpr float fineTail = 64;         ///< dB², in a cell
constexpr float coarseTail = 300;      ///< wider, as a level changes across a tile

/// −log s(v): a stray reading is seldom strong.
inline float strayRarity(float level)
{
    return 4.7F + std::clamp(level, 0.F, 90.F) / 12;
}

/// (1 + d²/tail)⁻⁴: Student's t with 7 degrees of freedom.
template <class Values>
[[gnu::always_inline]] inline Values closeness(const Values& difference, float tail)
{
    const Values root = tail / (tail + difference * difference);
    const Values square = root * root;
    return square * square;
}

/// About p / (1 − p)^w: a reading's chance, over the silence that it breaks.
template <class Values>
Values oddsOf(const Values& chance)
{
    return chance / (1 - silenceWeight * chance);
}

} // namespace waypost::fusion
