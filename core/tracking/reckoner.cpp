#include "core/tracking/reckoner.h"

#include "core/site/gait.h"
#include "core/site/venue.h"

#include <utility>

namespace waypost::tracking {

void Reckoner::advance(const Model& model, const Step& step, std::optional<double> north)
{
    constexpr size_t liveParticles = 4000;
    constexpr size_t hindsightParticles = 12000;
    if (!m_evidence || !north) {
        finish();
        return;
    }
    const Ground& ground = model.venue().grounds[m_signals.floor];
    if (!m_cloud) {
        m_cloud.emplace(m_revise ? hindsightParticles : liveParticles, *m_evidence, ground);
        m_doubt = 0;
        m_ahead = {};
        m_miss.reset();
        weigh(model, 1);
    }
    const double length = step.length * model.gait().stride;
    // A step is counted once it is over, so on average the walker is half a step further.
    constexpr double lead = 0.5;
    const Metres counted = directionOf(step.heading + *north) * length;
    const Metres ahead = counted * (lead / std::max(length, 1.0));
    if (endsTurn(counted)) {
        constexpr double turnLag = 0.7; // steps: a turn is only seen once it is over
        atCorner(model, m_ahead * -(1 + turnLag / lead));
    }
    m_cloud->step(counted + ahead - std::exchange(m_ahead, ahead), ground);
    m_walked += length;
}

void Reckoner::atCorner(const Model& model, Metres offset)
{
    if (const auto& corners = model.gait().corners; m_cloud && m_signals.floor < corners.size()) {
        m_cloud->atCorner(offset, corners[m_signals.floor]);
    }
}

/// Whether the last four steps bend clearly, and this one less than the one before.
bool Reckoner::endsTurn(Metres counted)
{
    constexpr double leastTurn = 30; // degrees
    m_lastSteps.push_back(counted);
    if (m_lastSteps.size() <= 4) {
        return false;
    }
    m_lastSteps.erase(m_lastSteps.begin());
    const auto bend = [&](size_t from, size_t to) {
        return std::abs(std::remainder(headingOf(m_lastSteps[to]) - headingOf(m_lastSteps[from]), 360));
    };
    const bool ends = bend(0, 3) > leastTurn && bend(2, 3) < bend(1, 2);
    if (ends) {
        m_lastSteps.clear();
    }
    return ends;
}

void Reckoner::observe(const Model& model, const Evidence& evidence, const Signals& signals)
{
    // A scan's error is the same as the last one's, until the walker has gone some way or time has passed.
    constexpr double newsMetres = 2.2;
    constexpr double newsSeconds = 10;
    constexpr double mostTrust = 1.5;
    if (m_cloud) {
        const Metres reckoned = m_cloud->spread().middle;
        noteMiss(evidence.fix.position.xy() - reckoned, *evidence.fix.radius);
        if (isLost(reckoned, signals.place, evidence.seconds)) {
            finish();
        }
    }
    m_evidence = evidence;
    m_signals = signals;
    ++m_scans;
    if (m_cloud) {
        if (m_walked == 0) {
            m_cloud->shuffle(evidence.seconds);
        } else {
            m_cloud->spareNarrows(m_walked, model.venue().grounds[signals.floor]);
        }
        weigh(model, std::min(m_walked / newsMetres + evidence.seconds / newsSeconds, mostTrust));
    }
    m_walked = 0;
}

/// Steps take the movement out of the fixes, so the change from one miss to the next is error that is new.
void Reckoner::noteMiss(Metres miss, double radius)
{
    if (const std::optional<Metres> last = std::exchange(m_miss, miss)) {
        const double fresh = std::numbers::ln10 / 2 * (miss - *last).dot(miss - *last) / (radius * radius);
        m_freshShare = std::lerp(m_freshShare, std::min(fresh, 3.0), 0.04);
    }
}

/// Page's cumulative sum of how far the signals lie from the cloud. A walker who takes no steps, yet seems
/// to move, is given up sooner: they may be in a car.
bool Reckoner::isLost(Metres reckoned, const FixFilter::Result& signals, double seconds)
{
    constexpr double finestRadius = 0.6; // m: counted steps add nothing to fixes as good as this
    constexpr double longestGapSeconds = 60;
    constexpr double walkingSlack = 1.2;
    constexpr double standingSlack = 0.6;
    constexpr double mostDoubt = 3;
    const double radius = std::max(signals.radius, signals.usualRadius);
    const double apart = (reckoned - signals.at).length() / radius;
    const double more = m_walked > 0 ? apart - walkingSlack : 2 * (apart - standingSlack);
    m_doubt = std::max(m_doubt + std::min(more, 0.9 * mostDoubt), 0.0); // one stray scan is never enough
    return m_doubt > mostDoubt || radius < finestRadius || seconds > longestGapSeconds;
}

void Reckoner::weigh(const Model& model, double trust)
{
    constexpr double widthInRadii = 1.05;
    constexpr double ownShare = 0.4; // a scan's own radius is noisy
    constexpr size_t lookAhead = 30; // scans; by then few of the particles' ancestors differ
    static const SurveyDensity even;
    const std::vector<SurveyDensity>& densities = model.gait().densities;
    const double usual = m_signals.place.usualRadius;
    m_cloud->weigh(*m_evidence, widthInRadii * usual * std::pow(*m_evidence->fix.radius / usual, ownShare),
                   trust, m_signals.floor < densities.size() ? densities[m_signals.floor] : even);
    if (m_revise) {
        m_cloud->remember();
        m_unrevised.push_back(m_signals);
        if (m_unrevised.size() == lookAhead + lookAhead / 2) {
            revise(lookAhead / 2);
        }
    }
}

void Reckoner::revise(size_t count)
{
    for (const Spread& spread : m_cloud->recall(count)) {
        m_revise(m_scans - m_unrevised.size(), sightingOf(spread, m_unrevised.front()));
        m_unrevised.pop_front();
    }
}

void Reckoner::finish()
{
    if (!m_unrevised.empty()) {
        revise(m_unrevised.size());
    }
    m_cloud.reset();
}

Sighting Reckoner::sighting() const
{
    return m_cloud ? sightingOf(m_cloud->spread(), m_signals) : m_signals.sighting();
}

/// The cloud cannot see an error that all the scans share, and is too wary where they share none.
Sighting Reckoner::sightingOf(const Spread& spread, const Signals& signals) const
{
    constexpr double leastLasting = 0.07;
    constexpr double unseenShare = 0.65;
    const double radius = std::hypot(spread.radius, unseenShare * signals.place.usualRadius);
    return {spread.middle, radius * std::sqrt(std::max(1 - m_freshShare, leastLasting)), signals.floor};
}

} // namespace waypost::tracking
