#include "core/engine/locator.h"

namespace waypost {

Locator::Locator(Model model, bool tracked) : m_model(std::move(model))
{
    if (tracked) {
        m_tracker.emplace(m_model);
    }
}

void Locator::adopt(Model model)
{
    m_model = std::move(model);
    if (m_tracker) {
        m_tracker->adopt(m_model);
    }
}

Locator::Outcome Locator::push(const LiveScan& scan)
{
    const std::vector<Reading> readings = m_model.fingerprintOf(scan);
    return outcomeOf(scan.time,
                     m_tracker ? m_tracker->observe(scan.time, readings) : m_model.locate(readings));
}

Locator::Outcome Locator::push(const Step& step)
{
    if (!step.isValid()) {
        fail("A step has heading {} and length {}, but needs a number of degrees, and 0 to 100 metres",
             step.heading, step.length);
    }
    return outcomeOf(step.time, m_tracker ? m_tracker->advance(step) : Fix{});
}

Locator::Outcome Locator::outcomeOf(Timestamp time, const Fix& fix)
{
    return {time, fix, m_zones.update(m_model.venue(), time, fix)};
}

} // namespace waypost
