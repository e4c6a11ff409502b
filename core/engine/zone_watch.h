#pragma once

#include "core/base/clock.h"
#include "core/methods/fix.h"
#include "core/site/venue.h"

namespace waypost {

struct ZoneEvent {
    Venue::Zone zone;
    bool entered = false; ///< otherwise left
    Timestamp time = 0;
    Timestamp since = 0; ///< when the stay began
    bool alert = false;  ///< the walker has left a safe zone, and is in no other
    Floor floor;         ///< the zone's, whatever venue has come since
};

/// Tells when one walker enters and leaves zones, without flickering at a border.
class ZoneWatch {
public:
    /// Leavings come before enterings. The venue may change between calls.
    std::vector<ZoneEvent> update(const Venue& venue, Timestamp time, const Fix& fix);
    /// The walker is no longer followed: leaves every zone at the last fix's time, with no alert.
    std::vector<ZoneEvent> finish();

private:
    struct Stay {
        Venue::Zone zone;
        Floor floor;
        bool confirmed = false;
        Timestamp since = 0;
        std::optional<Timestamp> outSince;

        ZoneEvent event(bool entered, Timestamp time) const;
    };

    void beginStays(const Venue& venue, Timestamp time, const Position& at);
    std::vector<ZoneEvent> endStays(Timestamp time);

    std::vector<Stay> m_stays;
    Timestamp m_lastTime = 0;
};

} // namespace waypost
