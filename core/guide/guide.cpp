#include "core/guide/guide.h"

#include "core/guide/autopilot.h"

#include <utility>

namespace waypost {
namespace {

constexpr Timestamp tourPause = 5000; // at each stop
constexpr size_t tourMemory = 8;

/// The nearest walkable spot: where a route from there would start.
std::optional<Position> standingSpot(const Router& router, const NamedSpot& spot)
{
    const auto at = startAt(router, spot);
    const auto route = at ? router.route(*at, *at).route : std::nullopt;
    return route ? std::optional(route->path.front()) : std::nullopt;
}

} // namespace

void Guide::adopt(const Model& model, std::shared_ptr<const Stage> stage)
{
    m_model = model.withVenue(m_router.venue());
    m_stage = std::move(stage);
    if (m_walker && m_stage) {
        m_walker->adopt(m_stage);
    }
    if (m_played) {
        m_played->adopt(modelForSubject());
    }
    for (auto& [name, follower] : m_crew) {
        follower.adopt(*m_model);
    }
}

void Guide::adopt(Router router)
{
    if (&router.venue() == &m_router.venue()) {
        return;
    }
    const auto stood =
        m_walker ? std::optional(NamedSpot::of(m_router.venue(), m_walker->footing())) : std::nullopt;
    m_router = std::move(router);
    m_navigator.reset(); // its route lies on the old floors
    if (m_model) {
        m_model = m_model->withVenue(m_router.venue());
    }
    for (auto& [name, follower] : std::exchange(m_crew, {})) {
        collectVisits(follower);
    }
    if (const auto at = stood ? standingSpot(m_router, *stood) : std::nullopt) {
        placeWalker(*at);
    } else if (stood) {
        followWalker(stood->floor);
    } else if (m_replay) {
        followReplay(*m_replay);
    } else {
        restartRoute();
    }
}

void Guide::followWalker(const NamedSpot& start)
{
    const auto at = standingSpot(m_router, start);
    if (!at) {
        fail("The walker cannot stand there: there is no walkable space nearby");
    }
    placeWalker(*at);
}

void Guide::followWalker(Uid floor)
{
    const auto onFloor = NamedSpot{.floor = floor}.positionIn(m_router.venue());
    const auto at = m_stage ? someHaunt(m_router.venue(), *m_stage, onFloor ? onFloor->floor : 0, m_random)
                            : std::nullopt;
    if (!at) {
        leaveSubject(GuideSubject::Nobody);
        fail("The simulated walker needs a surveyed place that is not in a wall");
    }
    placeWalker(*at);
}

void Guide::followReplay(WalkReplay replay)
{
    leaveSubject(GuideSubject::Replay);
    m_replay = std::move(replay);
    m_played.emplace(m_replay->walk().name, true, modelForSubject(), m_router.venue().floors);
    m_isPlaying = true;
    restartRoute();
}

void Guide::followDevice(std::optional<std::string> name)
{
    leaveSubject(GuideSubject::Device);
    m_device = name || m_crew.empty() ? std::move(name) : m_crew.begin()->first;
    restartRoute();
}

void Guide::hear(const LiveScan& scan)
{
    if (!m_model || (m_crew.size() == largestCrew && !m_crew.contains(scan.device))) {
        return;
    }
    if (m_subject == GuideSubject::Device && !m_device) {
        m_device = scan.device;
    }
    const bool simulated = m_model->description().simulated;
    const auto member =
        m_crew.try_emplace(scan.device, scan.device, simulated, *m_model, m_router.venue().floors).first;
    feed(member->second, scan);
}

void Guide::advance(Timestamp duration, Timestamp now)
{
    if (m_walker) {
        driveWalker(duration);
    } else if (m_replay && m_isPlaying) {
        for (const Sensed& sensed : m_replay->advance(duration)) {
            feed(*m_played, sensed);
        }
        m_isPlaying = !m_replay->isOver();
    }
    for (auto member = m_crew.begin(); member != m_crew.end();) {
        collectVisits(member->second);
        member = now - member->second.dot().time > longestSilence ? m_crew.erase(member) : std::next(member);
    }
}

void Guide::goTo(const NamedSpot& goal, const std::optional<NamedSpot>& start)
{
    m_isTouring = false;
    m_goal = goal;
    m_previewStart = start;
    restartRoute();
    if (const auto line = m_navigator->progress().line; start && line && m_walker) {
        placeWalker(line->route().path.front());
    }
}

void Guide::endRoute()
{
    m_isTouring = false;
    m_goal.reset();
    restartRoute();
}

void Guide::setRouteOptions(const RouteOptions& options)
{
    m_options = options;
    restartRoute();
}

void Guide::setPlaying(bool playing)
{
    m_isPlaying = playing;
    m_walkedLine.reset();
    if (m_walker) {
        m_walker->steer({});
    } else if (m_replay && m_replay->isOver() && playing) {
        m_replay->rewind();
        followReplay(*m_replay);
    }
}

void Guide::setTouring(bool touring)
{
    m_isTouring = touring && m_walker;
    m_untilNextStop = 0;
    if (m_isTouring) {
        setPlaying(true);
    }
}

void Guide::steer(Metres direction)
{
    if (m_walker) {
        m_isPlaying = m_isTouring = false;
        m_walker->steer(direction);
    }
}

void Guide::ride(bool up)
{
    const auto ride = m_walker ? m_walker->rideAtHand(up) : std::nullopt;
    const auto exit = ride ? standingSpot(m_router, NamedSpot::of(m_router.venue(), ride->to)) : std::nullopt;
    if (auto way = exit ? m_router.route(m_walker->at(), ride->from).route : std::nullopt) {
        steer({});
        way->path.push_back(*exit); // a landing may be drawn in a wall
        m_walker->follow(way->path);
    }
}

GuideState Guide::takeState()
{
    GuideState state{
        .router = m_router, .subject = m_subject, .isPlaying = m_isPlaying, .isTouring = m_isTouring};
    if (const Follower* follower = subjectFollower()) {
        state.dot = follower->dot();
        state.resting = follower->restingFix();
    }
    if (m_walker) {
        state.truth = m_walker->at();
        state.rideUp = m_walker->rideAtHand(true);
        state.rideDown = m_walker->rideAtHand(false);
    } else if (const auto at = m_replay ? m_replay->truth() : std::nullopt) {
        state.truth = NamedSpot{.floor = m_replay->walk().floor, .at = *at}.positionIn(m_router.venue());
    }
    for (const auto& [name, follower] : m_crew) {
        state.crew.push_back(follower.dot());
    }
    if (m_navigator) {
        state.progress = m_navigator->progress();
    }
    if (m_played) {
        collectVisits(*m_played);
    }
    state.notices = std::exchange(m_notices, {});
    state.visits = std::exchange(m_visits, {});
    return state;
}

void Guide::leaveSubject(GuideSubject next)
{
    if (m_played) {
        collectVisits(*m_played);
    }
    m_subject = next;
    m_isTouring = m_isTouring && next == GuideSubject::Walker;
    m_walker.reset();
    m_replay.reset();
    m_played.reset();
    m_device.reset();
}

void Guide::placeWalker(const Position& at)
{
    if (!m_stage) {
        fail("The simulated walker needs a survey");
    }
    m_isPlaying = m_isPlaying || !m_walker;
    m_previewStart.reset();
    leaveSubject(GuideSubject::Walker);
    m_walker.emplace(m_router, m_stage, at, m_walkerTime, m_random.next());
    m_played.emplace("simulator", true, modelForSubject(), m_router.venue().floors);
    restartRoute();
}

Model Guide::modelForSubject() const
{
    return m_walker ? m_model->withGait(SimulatedWalker::gait) : *m_model;
}

const Follower* Guide::subjectFollower() const
{
    const auto member = m_device ? m_crew.find(*m_device) : m_crew.end();
    return m_played ? &*m_played : member != m_crew.end() ? &member->second : nullptr;
}

void Guide::feed(Follower& follower, const Sensed& sensed)
{
    const Dot& dot = follower.dot();
    const bool isSubject = &follower == subjectFollower();
    for (ZoneEvent& event : follower.push(sensed)) {
        if (event.alert || (isSubject && event.entered && !event.zone.message.empty())) {
            m_notices.push_back({dot.name, dot.simulated, !isSubject || !m_played, std::move(event)});
        }
    }
    if (isSubject && m_navigator) {
        m_navigator->update(dot.time, dot.fix);
    }
}

void Guide::collectVisits(Follower& follower)
{
    std::ranges::move(follower.takeVisits(), std::back_inserter(m_visits));
}

void Guide::restartRoute()
{
    m_navigator.reset();
    if (m_walker && m_isPlaying) {
        m_walker->steer({});
    }
    if (m_goal) {
        m_navigator.emplace(m_router, *m_goal, m_options, m_previewStart);
        if (const Follower* follower = subjectFollower()) {
            m_navigator->update(follower->dot().time, follower->dot().fix);
        }
    }
}

void Guide::driveWalker(Timestamp duration)
{
    const bool isWaiting =
        m_isTouring && m_isPlaying && m_walker->isIdle() && m_played->dot().fix.hasPosition();
    m_untilNextStop -= isWaiting ? duration : 0;
    if (isWaiting && m_untilNextStop <= 0 && m_stage) {
        m_untilNextStop = tourPause;
        m_goal = nextTourStop(m_router, *m_stage, m_walker->at(), m_options, m_toured, m_random);
        if (m_toured.size() == tourMemory) {
            m_toured.erase(m_toured.begin());
        }
        m_toured.push_back(m_goal.value_or(NamedSpot()));
        m_previewStart.reset();
        restartRoute();
    }
    if (m_isPlaying && m_navigator) {
        const RouteProgress& progress = m_navigator->progress();
        if (progress.line && std::exchange(m_walkedLine, progress.line) != progress.line) {
            walkRoute(*m_walker, m_router, progress, m_options);
        }
    }
    m_walkerTime += duration;
    for (const Sensed& sensed : m_walker->advance(duration)) {
        feed(*m_played, sensed);
    }
}

} // namespace waypost
