#include "core/tracking/tracker.h"

#include "core/site/gait.h"

namespace waypost {

class Tracker::State {
public:
    Model model;
    Fix fix;
};

Tracker::Tracker(Model model) : m_state(std::make_unique<State>(State{std::move(model), {}})) {}
Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

Fix Tracker::advance(const Step& step)
{
    const Gait& gait = m_state->model.gait();
    if (m_state->fix.hasPosition() && gait.north) {
        const Metres move = directionOf(step.heading + *gait.north) * (step.length * gait.stride);
        m_state->fix.position.x += move.x;
        m_state->fix.position.y += move.y;
    }
    return m_state->fix;
}

Fix Tracker::observe(Timestamp /*time*/, Fingerprint scan)
{
    return scan.empty() ? Fix{} : m_state->fix = m_state->model.locate(scan);
}

void Tracker::adopt(Model model)
{
    m_state->model = std::move(model);
}

} // namespace waypost
