#pragma once

#include "core/methods/training_set.h"

namespace waypost::fusion {

// What stored data is held to. Lengths are in metres.
constexpr double finestWidth = 1e-4;
constexpr double farthest = 1e9; ///< from the frame's origin
constexpr float leastReferenceWeight = 0.01F;

inline bool isWithinFrame(const Position& position)
{
    return distance(position, {}) < farthest;
}

/// Whether the numbers rise, and stay below `transmitterCount`.
bool areTransmitters(std::span<const uint32_t> numbers, size_t transmitterCount);

/// Puts any signal on the one scale that the members work in: decibels above the survey's weak end.
/// Light is far steadier than radio, so its decibels are stretched until the survey spans 100.
class Contrast {
public:
    Contrast() = default;
    Contrast(const Fingerprints& scans, SignalUnit unit);

    SignalUnit unit() const { return m_unit; }
    double inDecibels(double change) const { return change / m_gain; }
    /// Keeps an absurd level from overflowing anything.
    static float bounded(float level) { return std::clamp(level, -30.F, 130.F); }

    std::vector<Reading> operator()(Fingerprint scan) const;
    Fingerprints operator()(const Fingerprints& scans) const;

    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self) { return std::tie(self.m_unit, self.m_weak, self.m_gain); }

private:
    SignalUnit m_unit = SignalUnit::Dbm;
    float m_weak = 0;
    float m_gain = 1;
};

/// Scans with positions, their levels through a Contrast: what every member learns from.
struct References {
    Fingerprints scans;
    std::vector<Position> positions;
    std::vector<float> weights; ///< 1 for a freshly surveyed scan; less once its place is surveyed again

    size_t size() const { return scans.size(); }
    void append(Fingerprint scan, const Position& position, float weight);
    void append(const References& other);

    /// For stored data.
    bool isValid(const Frame& frame, size_t transmitterCount) const;
    static auto fields(auto& self) { return std::tie(self.scans, self.positions, self.weights); }
};

/// By transmitter, whether any of the references hears it.
std::vector<uint8_t> heardIn(const References& references, size_t transmitterCount);

/// The labelled scans of `set`, each of weight 1.
References surveyOf(const TrainingSet& set, const Contrast& contrast);

/// References grouped by position.
struct Stations {
    explicit Stations(std::span<const Position> scanPositions);

    size_t size() const { return positions.size(); }

    std::vector<Position> positions;
    std::vector<std::vector<uint32_t>> rows;
};

/// All the scans of one station, summed by transmitter.
struct Pool {
    struct Sum {
        uint32_t transmitter = 0;
        float weight = 0;
        float level = 0; ///< weighted
    };

    float weight = 0;
    std::vector<Sum> sums;
};

std::vector<Pool> poolsOf(const References& references, const Stations& stations);

} // namespace waypost::fusion
