#include "core/tracking/tracker.h"

#include "core/tracking/live_filter.h"

#include <utility>

namespace waypost {

class Tracker::State {
public:
    Model model;
    tracking::LiveFilter filter;
    Timestamp lastScan = 0;
};

Tracker::Tracker(Model model) : m_state(std::make_unique<State>(State{std::move(model)})) {}
Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

Fix Tracker::advance(const Step& step)
{
    return m_state->filter.advance(m_state->model, step);
}

Fix Tracker::observe(Timestamp time, Fingerprint scan)
{
    if (scan.empty()) {
        return {};
    }
    tracking::Evidence evidence = tracking::evidenceOf(m_state->model, scan);
    evidence.seconds = tracking::secondsBetween(std::exchange(m_state->lastScan, time), time);
    return m_state->filter.observe(m_state->model, evidence);
}

void Tracker::adopt(Model model)
{
    // A model that was trained afresh may number the floors otherwise: then the next scan starts anew.
    const std::vector<Floor>& floors = m_state->model.floors();
    if (std::ranges::mismatch(floors, model.floors(), {}, &Floor::name, &Floor::name).in1 != floors.end()) {
        m_state->filter = {};
    }
    m_state->model = std::move(model);
}

} // namespace waypost
