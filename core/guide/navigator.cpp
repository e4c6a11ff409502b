#include "core/guide/navigator.h"

namespace waypost {
namespace {

constexpr double leastStray = 4;         // metres off the route
constexpr Timestamp strayingTime = 3000; // for this long without a break
constexpr double leastRetreat = 3;       // metres; less is taken for noise
constexpr double arrivalReach = 1.5;
constexpr Timestamp lingeringTime = 4000; // within the fix's radius of the goal

/// How long `holds` has been so, without a break.
Timestamp heldFor(std::optional<Timestamp>& since, bool holds, Timestamp time)
{
    since = holds ? std::optional(since.value_or(time)) : std::nullopt;
    return time - since.value_or(time);
}

} // namespace

size_t RouteProgress::nextDirection() const
{
    const std::vector<Direction>& directions = line->route().directions;
    const auto isAhead = [this](const Direction& direction) {
        // A link is ahead until one is off it.
        const bool isLink = direction.manoeuvre == Manoeuvre::Up || direction.manoeuvre == Manoeuvre::Down;
        return !hasArrived && line->alongAt(direction.corner + (isLink ? 1 : 0)) > along;
    };
    return std::find_if(directions.begin(), directions.end() - 1, isAhead) - directions.begin();
}

double RouteProgress::metresToNext() const
{
    return std::max(line->alongAt(line->route().directions[nextDirection()].corner) - along, 0.0);
}

Navigator::Navigator(Router router, NamedSpot goal, RouteOptions options,
                     const std::optional<NamedSpot>& start)
    : m_router(std::move(router)), m_options(options), m_progress{std::move(goal)}
{
    if (const auto from = start ? startAt(m_router, *start) : std::nullopt) {
        m_progress.isPreview = true;
        plan(*from);
    }
}

void Navigator::update(Timestamp time, const Fix& fix)
{
    if (!fix.hasPosition() || m_progress.isPreview || m_progress.hasArrived) {
        return;
    }
    if (!m_progress.line && !m_progress.refusal) {
        plan(fix.position);
    }
    const auto [along, distance] =
        m_progress.line ? m_progress.line->nearest(fix.position, m_progress.along) : RouteLine::Nearest();
    // The radius is what the model expects of its own noise, so only more than that is straying.
    const bool isAstray = distance > std::max(leastStray, fix.radius.value_or(0));
    if (heldFor(m_astraySince, isAstray, time) >= strayingTime) {
        m_astraySince.reset();
        plan(fix.position);
    } else if (!isAstray && (along > m_progress.along || along < m_progress.along - leastRetreat ||
                             m_progress.line->at(m_progress.along).floor != fix.position.floor)) {
        m_progress.along = along;
    }
    if (m_progress.line) {
        watchForArrival(time, fix);
    }
}

void Navigator::plan(const Position& from)
{
    RouteAnswer answer = routeTo(m_router, from, m_progress.goal, m_options);
    if (answer.route) {
        m_progress.reroutes += m_progress.line ? 1 : 0;
        m_progress.line = std::make_shared<const RouteLine>(std::move(*answer.route));
        m_progress.refusal.reset();
        m_progress.along = 0;
    } else if (!m_progress.line) {                // with one, the fix has only slipped into a closed room
        if (const auto& old = m_progress.refusal; // views draw each new one afresh
            !old || old->refusal != answer.refusal || old->cutOff != answer.cutOff) {
            m_progress.refusal = std::make_shared<const RouteAnswer>(std::move(answer));
        }
    }
}

void Navigator::watchForArrival(Timestamp time, const Fix& fix)
{
    const RouteLine& line = *m_progress.line;
    const Position& end = line.route().path.back();
    // Both as the crow flies and along the route: the goal may be just behind a wall.
    const double left = fix.position.floor == end.floor ? std::max(horizontalDistance(fix.position, end),
                                                                   line.length() - m_progress.along)
                                                        : Bounds::far;
    const bool isNear = left <= std::max(2 * arrivalReach, fix.radius.value_or(0));
    m_progress.hasArrived = heldFor(m_nearSince, isNear, time) >= lingeringTime || left <= arrivalReach;
    if (m_progress.hasArrived) {
        m_progress.along = line.length();
    }
}

} // namespace waypost
