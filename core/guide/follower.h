#pragma once

#include "core/engine/locator.h"
#include "core/guide/sensed.h"

#include <deque>

namespace waypost {

/// One device, as a map shows it. Its fixes index the floors of the project's venue.
struct Dot {
    std::string name;
    bool simulated = false;
    Timestamp time = 0;            ///< of the last scan or step
    Fix fix;                       ///< the last that had a position
    bool isLost = false;           ///< the last scan gave none
    std::optional<double> heading; ///< of the last step, in degrees clockwise from the plan's up
};

/// Follows one device through a Locator, and keeps its visits.
class Follower {
public:
    /// `floors` are the project's, lowest first. They need not be numbered as the model's are.
    Follower(std::string name, bool simulated, Model model, std::vector<Floor> floors);

    const Dot& dot() const { return m_dot; }
    /// Where the device has stood over the last seconds. It is steadier than one fix.
    Fix restingFix() const;

    void adopt(Model model) { m_locator.adopt(std::move(model)); }
    std::vector<ZoneEvent> push(const Sensed& sensed);
    /// The visits that have ended since the last call, and those still going on, as they stand.
    /// A visit has the same id each time.
    std::vector<ZoneVisit> takeVisits();

private:
    void note(const ZoneEvent& event);

    Locator m_locator;
    std::vector<Floor> m_floors;
    Dot m_dot;
    std::deque<std::pair<Timestamp, Fix>> m_resting;
    std::vector<ZoneVisit> m_open;
    std::vector<ZoneVisit> m_ended;
};

/// A device that is silent for longer than this has gone: its dot and its visits end.
constexpr Timestamp longestSilence = 120'000;

} // namespace waypost
