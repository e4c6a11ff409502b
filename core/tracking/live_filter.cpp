#include "core/tracking/live_filter.h"

#include "core/site/gait.h"
#include "core/site/venue.h"
#include "core/tracking/floors.h"

namespace waypost::tracking {
namespace {

/// The nearest open spot within `reach`, along a sunflower's spiral, or else `at` itself.
Metres intoTheOpen(const Ground& ground, Metres at, double reach)
{
    constexpr int seeds = 100;
    constexpr double goldenAngle = 137.508;
    for (int seed = 0; ground.isKnown() && seed < seeds; ++seed) {
        const Metres spot = at + directionOf(seed * goldenAngle) * (reach * std::sqrt(1.0 * seed / seeds));
        if (ground.isOpen(spot)) {
            return spot;
        }
    }
    return at;
}

} // namespace

Fix LiveFilter::advance(const Model& model, const Step& step)
{
    if (m_floors.empty()) {
        return m_scanFix;
    }
    if (step.isValid()) {
        m_compass.add(step);
        m_reckoner.advance(model, step, m_compass.north(model.gait().north));
    }
    return fixAt(model.venue(), m_reckoner.sighting(), m_scanFix);
}

Fix LiveFilter::observe(const Model& model, const Evidence& evidence)
{
    if (!evidence.isWeighable()) {
        *this = {};
        return m_scanFix = evidence.fix;
    }
    m_scanFix = evidence.fix;
    m_floors = nextFloors(model.venue(), m_floors, evidence);
    m_compass.add(evidence);
    m_reckoner.observe(model, evidence, {m_fixes.add(evidence), m_floors.front().floor});
    return fixAt(model.venue(), m_reckoner.sighting(), m_scanFix);
}

Fix fixAt(const Venue& venue, const Sighting& sighting, const Fix& own)
{
    constexpr double wallSlack = 0.4; // radii
    const Metres at = intoTheOpen(venue.grounds[sighting.floor], sighting.at, wallSlack * sighting.radius);
    const double z = sighting.floor == own.position.floor ? own.position.z : venue.floors[sighting.floor].z;
    return {own.status, {at.x, at.y, z, sighting.floor}, sighting.radius};
}

} // namespace waypost::tracking
