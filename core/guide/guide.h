#pragma once

#include "core/guide/follower.h"
#include "core/guide/navigator.h"
#include "core/guide/simulated_walker.h"
#include "core/guide/walk_replay.h"

#include <map>

namespace waypost {

/// Whom the blue dot and the route are for.
enum class GuideSubject : uint8_t { Nobody, Walker, Replay, Device };

/// A zone's message for the subject, or anyone's leaving of a safe zone.
struct GuideNotice {
    std::string device;
    bool simulated = false;
    bool isLive = false; ///< of a real device, now
    ZoneEvent event;
};

/// All that a guide has to show at one moment. Positions index the router's floors.
struct GuideState {
    Router router;
    GuideSubject subject = GuideSubject::Nobody;
    std::optional<Dot> dot; ///< the subject's
    Fix resting;            ///< where the subject would park
    std::optional<Position> truth;
    std::vector<Dot> crew; ///< every real device, by name
    std::optional<RouteProgress> progress;
    bool isPlaying = false;
    bool isTouring = false;
    std::optional<SimulatedWalker::Ride> rideUp;
    std::optional<SimulatedWalker::Ride> rideDown;

    // Since the last state.

    std::vector<GuideNotice> notices;
    std::vector<ZoneVisit> visits; ///< with those that are still going on
};

/// Follows a crew of devices, and leads one subject to a goal. It has no clock and no thread of its own.
class Guide {
public:
    static constexpr size_t largestCrew = 200;

    /// Until it has a model it follows nobody, and can only preview routes.
    explicit Guide(Router router) : m_router(std::move(router)) {}

    /// Everyone goes on from where they are. `stage` may be null, and then there is no simulated walker.
    void adopt(const Model& model, std::shared_ptr<const Stage> stage);
    /// The walls or zones have changed. Dots start afresh, and the goal stays.
    void adopt(Router router);

    /// Puts the simulated walker on the walkable spot nearest to `start`. Throws an Error if there is none.
    void followWalker(const NamedSpot& start);
    /// The same, at a surveyed place of this floor.
    void followWalker(Uid floor);
    /// There is a model.
    void followReplay(WalkReplay replay);
    /// With no name, it is the first device to be heard.
    void followDevice(std::optional<std::string> name);

    /// From a real device, less its offset. Devices beyond `largestCrew` get no dot.
    void hear(const LiveScan& scan);
    /// Lets `duration` pass for the walker or the replay. Real devices go by `now`.
    void advance(Timestamp duration, Timestamp now);

    /// With a `start`, the simulated walker is put there, and for anyone else the route is a preview.
    void goTo(const NamedSpot& goal, const std::optional<NamedSpot>& start = {});
    void endRoute();
    void setRouteOptions(const RouteOptions& options);

    /// Runs or pauses the autopilot, or the replay.
    void setPlaying(bool playing);
    /// On a tour, the walker goes from sight to sight until someone takes over.
    void setTouring(bool touring);
    /// These take the walker off the autopilot.
    void steer(Metres direction);
    void ride(bool up);

    GuideState takeState();

private:
    void leaveSubject(GuideSubject next);
    void placeWalker(const Position& at);
    Model modelForSubject() const;
    const Follower* subjectFollower() const;
    void feed(Follower& follower, const Sensed& sensed);
    void collectVisits(Follower& follower);
    void restartRoute();
    void driveWalker(Timestamp duration);

    Router m_router;
    std::optional<Model> m_model;
    std::shared_ptr<const Stage> m_stage;
    Random m_random{1};
    Timestamp m_walkerTime = currentTime();

    GuideSubject m_subject = GuideSubject::Nobody;
    std::optional<SimulatedWalker> m_walker;
    std::optional<WalkReplay> m_replay;
    std::optional<Follower> m_played; ///< of the walker or the replay
    std::optional<std::string> m_device;
    std::map<std::string, Follower> m_crew;

    std::optional<NamedSpot> m_goal;
    std::optional<NamedSpot> m_previewStart;
    RouteOptions m_options;
    std::optional<Navigator> m_navigator;
    std::shared_ptr<const RouteLine> m_walkedLine; ///< what the autopilot was last set on
    bool m_isPlaying = true;
    bool m_isTouring = false;
    Timestamp m_untilNextStop = 0;
    std::vector<NamedSpot> m_toured; ///< the latest stops

    std::vector<GuideNotice> m_notices;
    std::vector<ZoneVisit> m_visits;
};

} // namespace waypost
