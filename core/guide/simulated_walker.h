#pragma once

#include "core/guide/sensed.h"
#include "core/guide/stage.h"
#include "core/routing/router.h"
#include "core/site/gait.h"

#include <deque>

namespace waypost {

/// A person with a phone, who cannot pass walls and changes floor only on links. The phone counts steps
/// with a real one's faults, and scans once a second.
class SimulatedWalker {
public:
    /// From one landing of a link to the next.
    struct Ride {
        Position from;
        Position to;
    };

    /// For the model that follows this walker.
    static constexpr Gait gait{.north = 0};

    /// `start` is walkable.
    SimulatedWalker(Router router, std::shared_ptr<const Stage> stage, const Position& start, Timestamp time,
                    uint64_t seed);

    const Position& at() const { return m_at; }
    /// Where the walker is next free to choose a way: here, or at the end of the link that they are on.
    const Position& footing() const { return m_ride ? m_ride->to : m_at; }
    bool isIdle() const { return !m_ride && m_path.empty() && m_direction == Metres(); }
    /// To the next floor up, or down.
    std::optional<Ride> rideAtHand(bool up) const;

    void adopt(std::shared_ptr<const Stage> stage) { m_stage = std::move(stage); }

    /// Walks this way from now on, sliding along walls. Zero stands still.
    void steer(Metres direction);
    /// Walks from the footing through these corners, as a route gives them.
    void follow(std::span<const Position> path);

    std::vector<Sensed> advance(Timestamp duration);

private:
    void move(double seconds);
    void moveOnLink(double seconds);
    void moveAlongPath(double metres);
    void slide(Metres stride);
    Step countStep();

    Router m_router;
    std::shared_ptr<const Stage> m_stage;
    Random m_random;
    Position m_at;
    Metres m_direction;
    std::deque<Position> m_path;
    std::optional<Ride> m_ride;
    double m_ridden = 0; ///< the share of the ride that is done

    Timestamp m_time;
    Timestamp m_nextScan;
    Metres m_lastFootfall;
    double m_compassError; ///< degrees
    double m_strideError;  ///< counted over true length
};

/// Whether a walker could go straight from one to the other. So they can, if nothing is known of the walls.
inline bool isInSight(const Ground& ground, Metres from, Metres to)
{
    return !ground.isKnown() || ground.isClear(from, to);
}

} // namespace waypost
