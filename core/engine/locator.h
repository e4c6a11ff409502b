#pragma once

#include "core/engine/zone_watch.h"
#include "core/tracking/tracker.h"

namespace waypost {

/// Turns one device's scans and steps into fixes and zone events. The window, the server and the SDK each
/// keep one a device. One thread at a time may use it.
class Locator {
public:
    struct Outcome {
        Timestamp time = 0;
        Fix fix;
        std::vector<ZoneEvent> events;
    };

    /// If not `tracked`, each scan is located alone and steps move nothing.
    Locator(Model model, bool tracked);

    const Model& model() const { return m_model; }
    /// Goes on with a newer model of the same site.
    void adopt(Model model);

    Outcome push(const LiveScan& scan);
    Outcome push(const Step& step);
    /// Ends the stays in zones.
    std::vector<ZoneEvent> finish() { return m_zones.finish(); }

private:
    Outcome outcomeOf(Timestamp time, const Fix& fix);

    Model m_model;
    std::optional<Tracker> m_tracker;
    ZoneWatch m_zones;
};

} // namespace waypost
