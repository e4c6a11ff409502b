#pragma once

#include "core/simulation/simulator.h"

namespace waypost {

/// LEDs that shine straight down on a receiver whose photodiodes face straight up.
struct LightSite {
    std::vector<Position> leds;
    std::vector<Metres> photodiodes; ///< from the receiver's position
    double power = 5;                ///< watts an LED
    double fieldOfView = 90;         ///< degrees from the normal
    int readingsPerScan = 100;       ///< a scan is their trimmed mean

    Bounds room;             ///< its four walls rise from z = 0 to the LEDs
    double reflectance = 0;  ///< of the walls, 0 to 1
    double ambientSwing = 0; ///< µW: deviation of the ambient light that the dark slot fails to cancel
};

/// Lambertian LEDs, one diffuse bounce off the walls, and the receiver's shot and thermal noise.
/// A transmitter is a pair, "led1/pd2", and its level is the power received in microwatts.
class LightSimulator : public Simulator {
public:
    explicit LightSimulator(LightSite site);

    SignalUnit unit() const override { return SignalUnit::Linear; }
    std::vector<Source> sources() const override;
    std::vector<double> meanLevels(const Position& at) const override;
    std::vector<Reading> scan(std::span<const double> meanLevels, Random& random) const override;

private:
    /// A piece of wall, which gives off again what it receives from each LED.
    struct Patch {
        Position centre;
        Metres normal;
        std::vector<double> watts;
    };

    void addWall(Metres from, Metres to);
    /// The share of a Lambertian source's power that the photodiode gets.
    double gain(const Position& source, double cosineAtSource, const Position& photodiode) const;

    LightSite m_site;
    double m_leastCosine;
    std::vector<Patch> m_patches;
};

/// The deviation of a single reading of this many microwatts, in microwatts.
double photodiodeNoise(double microwatts);

} // namespace waypost
