#pragma once

#include "core/methods/fusion/cell_shares.h"
#include "core/methods/fusion/references.h"

namespace waypost::fusion {

/// "Not heard" counts as 7 dB below the survey's weak end.
inline float aboveSilence(float level)
{
    return std::max(level + 7, 0.5F);
}

/// A scan's features, by transmitter. They are its squared levels, which favour the strong, over the root of
/// their sum, which cancels half of a gain.
class PoweredScan {
public:
    explicit PoweredScan(Fingerprint scan);

    /// 0 if it is not heard.
    float operator[](uint32_t transmitter) const
    {
        return m_features[std::min<size_t>(transmitter, m_features.size() - 1)];
    }
    float sum() const { return m_sum; }

private:
    std::vector<float> m_features; ///< the last is 0
    float m_sum = 0;
};

/// Up to 16 references of one area, a lane each, so that a scan is compared with all of them at once.
/// Levels are kept to half a decibel.
class ScanBlock {
public:
    ScanBlock() = default;
    /// `centre` is the area's.
    ScanBlock(const References& references, std::span<const uint32_t> rows, const Position& centre);

    /// Sørensen's, between features: 1 for a lane that shares no transmitter, or has no reference.
    Lanes distancesTo(const PoweredScan& scan) const;
    std::vector<Reading> features(uint32_t lane) const;
    Position position(uint32_t lane, const Position& centre) const;
    float weight(uint32_t lane) const { return m_weights[lane]; }

    size_t heapBytes() const;

    /// For stored data: checks it, and works out the rest.
    void restore(size_t transmitterCount);
    static auto fields(auto& self)
    {
        return std::tie(self.m_x, self.m_y, self.m_weights, self.m_transmitters, self.m_levels);
    }

private:
    void measure();

    Lanes m_x = Lanes::Zero(); ///< from the area's centre
    Lanes m_y = Lanes::Zero();
    Lanes m_weights = Lanes::Ones();
    std::vector<uint32_t> m_transmitters; ///< in order
    std::vector<LaneCodes> m_levels;      ///< one a transmitter: half decibels above silence
    // These follow from the above:
    Lanes m_scales; ///< from a squared code to a feature
    Lanes m_sums;   ///< of the features
};

} // namespace waypost::fusion
