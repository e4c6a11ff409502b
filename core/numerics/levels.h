#pragma once

#include "core/site/fingerprints.h"

namespace waypost {

/// With p the level above one below the weakest reading, and P the greatest p in the training scans:
enum class Representation : uint8_t {
    Positive,    ///< p / P
    Exponential, ///< (exp(p/24) − 1) / (exp(P/24) − 1)
    Powed,       ///< (p / P)^e
};

/// A level in decibels: a linear signal is 10·log₁₀ of itself.
float decibels(float level, SignalUnit unit);

/// Turns levels into features: positive numbers, up to about 1, where "not heard" is 0.
class LevelScale {
public:
    LevelScale() = default;
    /// Takes its range from `scans`, and keeps it.
    LevelScale(const Fingerprints& scans, SignalUnit unit, Representation representation,
               bool unitLength = false);

    /// A reading too weak for the scale is left out, so the result may be empty.
    std::vector<Reading> operator()(Fingerprint scan) const;
    Fingerprints operator()(const Fingerprints& scans) const;

    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self)
    {
        return std::tie(self.m_unit, self.m_representation, self.m_unitLength, self.m_silence, self.m_range);
    }

private:
    void convert(Fingerprint scan, std::vector<Reading>& features) const;

    SignalUnit m_unit = SignalUnit::Dbm;
    Representation m_representation = Representation::Positive;
    bool m_unitLength = false;
    float m_silence = 0; ///< in decibels
    float m_range = 1;
};

} // namespace waypost
