#pragma once

#include "core/tracking/cloud.h"
#include "core/tracking/fix_filter.h"

namespace waypost::tracking {

/// What the scans say without the steps.
struct Signals {
    FixFilter::Result place;
    uint32_t floor = 0;

    Sighting sighting() const { return {place.at, place.radius, floor}; }
};

/// Dead reckoning that the scans correct. It runs a Cloud from a scan that steps follow, for as long as the
/// signals agree with it.
class Reckoner {
public:
    /// Gets the better sighting that hindsight gives for a scan. Scans are numbered from 0, as observed.
    using Revise = std::function<void(size_t scan, const Sighting&)>;

    explicit Reckoner(Revise revise = {}) : m_revise(std::move(revise)) {}

    /// Without a `north` the step cannot be followed.
    void advance(const Model& model, const Step& step, std::optional<double> north);
    void observe(const Model& model, const Evidence& evidence, const Signals& signals);
    /// The walker turned, set out or stopped, this far from where they are.
    void atCorner(const Model& model, Metres offset);
    /// Drops the cloud, once it has revised the scans that it saw.
    void finish();

    /// By the steps if it is following them, or else by the signals. It has observed a scan.
    Sighting sighting() const;

private:
    bool endsTurn(Metres counted);
    void noteMiss(Metres miss, double radius);
    bool isLost(Metres reckoned, const FixFilter::Result& signals, double seconds);
    void weigh(const Model& model, double trust);
    void revise(size_t count);
    Sighting sightingOf(const Spread& spread, const Signals& signals) const;

    Revise m_revise;
    std::optional<Cloud> m_cloud;
    std::optional<Evidence> m_evidence; ///< the latest
    Signals m_signals;                  ///< likewise
    std::deque<Signals> m_unrevised;    ///< one for each moment that the cloud remembers
    size_t m_scans = 0;
    double m_walked = 0;             ///< since the latest scan
    Metres m_ahead;                  ///< how far the cloud is beyond the steps counted
    std::vector<Metres> m_lastSteps; ///< a few, since the latest turn
    std::optional<Metres> m_miss;    ///< from the cloud to the latest fix
    double m_freshShare = 0.15;      ///< of a fix's squared error
    double m_doubt = 0;
};

} // namespace waypost::tracking
