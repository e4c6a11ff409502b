#pragma once

#include "core/simulation/simulator.h"

#include <array>

namespace waypost {

struct RadioTransmitter {
    std::string id;
    std::string label;
    Position at;
    double power = -40; ///< dBm at 1 m
};

/// An upright sheet between two heights.
struct RadioWall {
    Metres from;
    Metres to;
    double bottom = 0;
    double top = 0;
    double loss = 0; ///< dB
};

struct RadioChannel {
    double exponent = 2.4;      ///< of the path loss
    double floorLoss = 15;      ///< dB a slab
    double shadowing = 4;       ///< deviation, dB
    double shadowingLength = 5; ///< metres over which its correlation falls to 1/e
    double riceFactor = 6;      ///< direct over scattered power: the less, the deeper the fading
    double sensitivity = -92;   ///< dBm; nothing weaker is heard
};

struct RadioSite {
    uint64_t seed = 1;
    RadioChannel channel;
    std::vector<RadioTransmitter> transmitters;
    std::vector<RadioWall> walls;
    std::vector<double> slabs; ///< the heights at which one floor ends and the next begins
};

/// level = power − 10·exponent·log₁₀(distance) − walls − slabs + shadowing + fading, in whole dBm.
///
/// A transmitter's shadowing depends only on the seed, its id and the position, so adding or removing
/// other transmitters does not change it.
class RadioSimulator : public Simulator {
public:
    explicit RadioSimulator(RadioSite site);

    const RadioSite& site() const { return m_site; }

    SignalUnit unit() const override { return SignalUnit::Dbm; }
    std::vector<Source> sources() const override;
    std::vector<double> meanLevels(const Position& at) const override;
    std::vector<Reading> scan(std::span<const double> meanLevels, Random& random) const override;

    /// One transmitter's share of `meanLevels`.
    double meanLevel(size_t transmitter, const Position& at) const;

    /// Adds new shadowing of this deviation in dB, as moved furniture would.
    void drift(double deviation, Random& random);
    /// Swaps each transmitter, with this chance, for one with a new id nearby.
    void churn(double chance, Random& random);
    void setExponent(double exponent) { m_site.channel.exponent = exponent; }

private:
    /// One term of a random field: amplitude·cos(frequency·position + phase).
    struct Wave {
        std::array<double, 3> frequency;
        double phase;
        double amplitude;
    };
    using Field = std::vector<Wave>;

    Field shadowingOf(const RadioTransmitter& transmitter) const;
    void addWaves(Field& field, double deviation, Random& random) const;
    double obstruction(const Position& from, const Position& to) const;

    RadioSite m_site;
    std::vector<Field> m_shadowing; ///< one a transmitter
};

/// A locally administered MAC address, which no real radio is given.
std::string simulatedAddress(Random& random);

} // namespace waypost
