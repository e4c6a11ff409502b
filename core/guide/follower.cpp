#include "core/guide/follower.h"

#include "core/base/error.h"
#include "core/site/bays.h"
#include "core/site/gait.h"

#include <utility>

namespace waypost {
namespace {

constexpr Timestamp restingSpan = 5000;

} // namespace

Follower::Follower(std::string name, bool simulated, Model model, std::vector<Floor> floors)
    : m_locator(std::move(model), true), m_floors(std::move(floors)), m_dot{std::move(name), simulated}
{
}

Fix Follower::restingFix() const
{
    const auto support = [this](const auto& candidate) {
        return std::ranges::count(m_resting, candidate.second.position.floor,
                                  [](const auto& timed) { return timed.second.position.floor; });
    };
    if (m_resting.empty()) {
        return {};
    }
    // The newest fix on the floor that most agree on, moved to their mean. The radius stays as it is,
    // because errors so close in time are much the same.
    Fix resting = std::ranges::max_element(m_resting.rbegin(), m_resting.rend(), {}, support)->second;
    Metres sum;
    double weights = 0;
    for (const auto& [time, fix] : m_resting) {
        if (fix.position.floor == resting.position.floor) {
            const double weight = std::pow(std::max(fix.radius.value_or(1), 0.01), -2);
            sum = sum + fix.position.xy() * weight;
            weights += weight;
        }
    }
    resting.position.x = sum.x / weights;
    resting.position.y = sum.y / weights;
    return resting;
}

std::vector<ZoneEvent> Follower::push(const Sensed& sensed)
{
    auto [time, fix, events] = std::visit([this](const auto& item) { return m_locator.push(item); }, sensed);
    const Model& model = m_locator.model();
    const auto floor =
        fix.hasPosition() ? findFloor(m_floors, model.venue().floors[fix.position.floor].name) : std::nullopt;
    m_dot.time = time;
    if (const Step* step = std::get_if<Step>(&sensed)) {
        m_resting.clear();
        m_dot.heading =
            model.gait().north ? std::optional(step->heading + *model.gait().north) : std::nullopt;
    } else {
        m_dot.isLost = !floor;
    }
    std::erase_if(m_resting, [now = time](const auto& timed) { return now - timed.first >= restingSpan; });
    if (floor) {
        fix.position.floor = *floor;
        m_dot.fix = fix;
        m_resting.emplace_back(time, fix);
        for (ZoneVisit& visit : m_open) {
            visit.left = time;
        }
    }
    for (const ZoneEvent& event : events) {
        if (!isBay(event.zone.category)) { // whoever walks an aisle seems to be in one bay after another
            note(event);
        }
    }
    return events;
}

std::vector<ZoneVisit> Follower::takeVisits()
{
    std::vector<ZoneVisit> visits = std::exchange(m_ended, {});
    visits.insert(visits.end(), m_open.begin(), m_open.end());
    return visits;
}

void Follower::note(const ZoneEvent& event)
{
    const Uid id = uidOfName(fmt::format("{} {} {} {}", static_cast<long long>(event.zone.id), event.since,
                                         m_dot.simulated, m_dot.name));
    std::erase_if(m_open, [id](const ZoneVisit& visit) { return visit.id == id; });
    (event.entered ? m_open : m_ended)
        .push_back({id, event.zone.id, m_dot.name, event.since, event.time, m_dot.simulated});
}

} // namespace waypost
