#include "core/guide/simulated_walker.h"

namespace waypost {
namespace {

constexpr double walkerPace = 1.4;    // m/s
constexpr double walkerClimb = 0.6;   // m/s, upwards or downwards
constexpr double walkerStride = 0.7;  // m
constexpr double landingReach = 4;    // m
constexpr Timestamp walkerSlice = 50; // ms
constexpr Timestamp walkerScanPeriod = 1000;

// Standard deviations of a phone's faults. The compass's wanders, as it does among steel and cables.
constexpr double compassBias = 5;      // degrees
constexpr double compassMemory = 0.98; // from one step to the next
constexpr double compassJitter = 6;    // degrees
constexpr double strideBias = 0.05;
constexpr double strideJitter = 0.08;

} // namespace

SimulatedWalker::SimulatedWalker(Router router, std::shared_ptr<const Stage> stage, const Position& start,
                                 Timestamp time, uint64_t seed)
    : m_router(std::move(router)),
      m_stage(std::move(stage)),
      m_random(seed),
      m_at(m_router.venue().positionOf(start.xy(), start.floor)),
      m_time(time),
      m_nextScan(time),
      m_lastFootfall(start.xy()),
      m_compassError(m_random.normal(0, compassBias)),
      m_strideError(m_random.normal(1, strideBias))
{
}

std::optional<SimulatedWalker::Ride> SimulatedWalker::rideAtHand(bool up) const
{
    std::optional<Ride> nearest;
    for (const Venue::Link& link : m_router.venue().links) {
        for (size_t upper = 1; upper < link.landings.size(); ++upper) {
            const Position& from = link.landings[up ? upper - 1 : upper];
            const double reach = nearest ? horizontalDistance(nearest->from, m_at) : landingReach;
            if (!m_ride && from.floor == m_at.floor && horizontalDistance(from, m_at) <= reach) {
                nearest = {from, link.landings[up ? upper : upper - 1]};
            }
        }
    }
    return nearest;
}

void SimulatedWalker::steer(Metres direction)
{
    m_path.clear();
    m_direction = direction == Metres() ? direction : direction * (1 / direction.length());
}

void SimulatedWalker::follow(std::span<const Position> path)
{
    m_path.assign(path.begin(), path.end());
    m_direction = {};
}

std::vector<Sensed> SimulatedWalker::advance(Timestamp duration)
{
    std::vector<Sensed> sensed;
    for (const Timestamp end = m_time + duration; m_time < end;) {
        const Timestamp slice = std::min(walkerSlice, end - m_time);
        m_time += slice;
        move(static_cast<double>(slice) / 1000);
        if ((m_at.xy() - m_lastFootfall).length() >= (isIdle() ? walkerStride / 3 : walkerStride)) {
            sensed.emplace_back(countStep());
        }
        if (m_time >= m_nextScan) {
            m_nextScan += walkerScanPeriod;
            LiveScan scan = m_stage->hear(m_at, m_random);
            scan.started = scan.time = m_time;
            sensed.emplace_back(std::move(scan));
        }
    }
    return sensed;
}

void SimulatedWalker::move(double seconds)
{
    if (m_ride) {
        moveOnLink(seconds);
    } else if (!m_path.empty()) {
        moveAlongPath(walkerPace * seconds);
    } else {
        slide(m_direction * (walkerPace * seconds));
    }
}

void SimulatedWalker::moveOnLink(double seconds)
{
    const Position from = m_ride->from;
    const Position to = m_ride->to;
    const double duration =
        std::max({horizontalDistance(from, to) / walkerPace, std::abs(to.z - from.z) / walkerClimb, 1.0});
    m_ridden = std::min(m_ridden + seconds / duration, 1.0);
    m_at = {std::lerp(from.x, to.x, m_ridden), std::lerp(from.y, to.y, m_ridden),
            std::lerp(from.z, to.z, m_ridden), m_ridden < 0.5 ? from.floor : to.floor};
    if (m_ridden == 1) {
        m_ride.reset();
    }
}

void SimulatedWalker::moveAlongPath(double metres)
{
    const Position corner = m_path.front();
    const Metres gap = corner.xy() - m_at.xy();
    if (corner.floor != m_at.floor) {
        m_ride = {.from = m_at, .to = corner};
        m_ridden = 0;
        m_path.pop_front();
    } else if (gap.length() > metres) {
        slide(gap * (metres / gap.length()));
    } else {
        slide(gap);
        m_path.pop_front();
    }
}

void SimulatedWalker::slide(Metres stride)
{
    const Ground& ground = m_router.venue().grounds[m_at.floor];
    for (const double turn : {0, 20, -20, 45, -45, 70, -70}) {
        const Metres to = m_at.xy() + directionOf(headingOf(stride) + turn) *
                                          (stride.length() * std::cos(turn * radiansPerDegree));
        if (isInSight(ground, m_at.xy(), to)) {
            m_at = {to.x, to.y, m_at.z, m_at.floor};
            return;
        }
    }
}

Step SimulatedWalker::countStep()
{
    const Metres stride = m_at.xy() - std::exchange(m_lastFootfall, m_at.xy());
    m_compassError = m_random.normal(compassMemory * m_compassError,
                                     compassBias * std::sqrt(1 - compassMemory * compassMemory));
    const double heading = headingOf(stride) + m_random.normal(m_compassError, compassJitter);
    const double length = stride.length() * m_random.normal(m_strideError, strideJitter);
    return {m_time, static_cast<float>(heading), static_cast<float>(length)};
}

} // namespace waypost
