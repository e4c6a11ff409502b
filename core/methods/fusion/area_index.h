#pragma once

#include "core/methods/fusion/area.h"

namespace waypost::fusion {

/// Picks the areas that a scan may have been taken in. It holds just a few bytes for each transmitter that
/// an area hears, and so stays in memory when the areas do not.
class AreaIndex {
public:
    AreaIndex() = default;
    AreaIndex(std::span<const Area> areas, size_t transmitterCount);

    /// At least one and at most `count`, the likeliest first.
    std::vector<uint32_t> likeliest(Fingerprint scan, size_t count) const;

    /// For stored data.
    bool isValid(size_t areaCount, size_t transmitterCount) const;
    static auto fields(auto& self)
    {
        return std::tie(self.m_silenceScores, self.m_firstPosting, self.m_postings);
    }

private:
    /// A transmitter at its most favourable in an area.
    struct Posting {
        uint32_t area = 0;
        uint8_t odds = 0; ///< a square root
        int8_t lowest = 0;
        int8_t highest = 0;

        static auto fields(auto& self) { return std::tie(self.area, self.odds, self.lowest, self.highest); }
    };

    static Posting postingOf(uint32_t area, const PackedPatch& outline);

    std::vector<float> m_silenceScores;   ///< by area
    std::vector<uint32_t> m_firstPosting; ///< by transmitter, and one more for the end
    std::vector<Posting> m_postings;
};

} // namespace waypost::fusion
