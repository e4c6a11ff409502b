#include "core/tracking/reckoner.h"

#include "core/site/gait.h"
#include "core/site/venue.h"

#include <utility>

namespace waypost::tracking {

void Reckoner::advance(const Model& model, const Step& step, std::optional<double> north)
{
    constexpr size_t liveParticles = 4000;
    constexpr size_t hindsightParticles = 12000;
    constexpr double firstTrust = 1;
    if (!m_evidence || !north) {
        finish();
        return;
    }
    const Ground& ground = model.venue().grounds[m_signals.floor];
    if (!m_cloud) {
        m_cloud.emplace(m_revise ? hindsightParticles : liveParticles, *m_evidence, ground);
        m_doubt = 0;
        m_ahead = {};
        weigh(model, firstTrust);
    }
    const double length = step.length * model.gait().stride;
    // A step is counted once it is over, so on average the walker is half a step on.
    constexpr double lead = 0.5;
    const Metres counted = directionOf(step.heading + *north) * length;
    const Metres ahead = counted * (lead / std::max(length, 1.0));
    m_cloud->step(counted + ahead - std::exchange(m_ahead, ahead), ground);
    m_walked += length;
}

void Reckoner::observe(const Model& model, const Evidence& evidence, const Signals& signals)
{
    // A scan's error is the same as the last one's, until the walker has gone some way or time has passed.
    constexpr double newsMetres = 2.2;
    constexpr double newsSeconds = 10;
    constexpr double mostTrust = 1.5;
    if (m_cloud && isLost(evidence, signals)) {
        finish();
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

/// Page's cumulative sum of how far the signals lie from the cloud. A walker who takes no steps, yet seems
/// to move, is given up sooner: they may be in a car.
bool Reckoner::isLost(const Evidence& evidence, const Signals& signals)
{
    constexpr double finestRadius = 0.6; // m: counted steps add nothing to fixes as good as this
    constexpr double longestSilence = 60;
    constexpr double walkingSlack = 1.2;
    constexpr double standingSlack = 0.6;
    constexpr double mostDoubt = 3;
    const double radius = std::max(signals.place.radius, signals.place.usualRadius);
    const double apart = (m_cloud->spread().middle - signals.place.at).length() / radius;
    const double more = m_walked > 0 ? apart - walkingSlack : 2 * (apart - standingSlack);
    m_doubt = std::max(m_doubt + std::min(more, 0.6 * mostDoubt), 0.0);
    return m_doubt > mostDoubt || radius < finestRadius || evidence.seconds > longestSilence;
}

void Reckoner::weigh(const Model& model, double trust)
{
    constexpr double widthInRadii = 0.9;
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

/// The cloud takes the scans' errors for independent, so it cannot see the part that they all share.
Sighting Reckoner::sightingOf(const Spread& spread, const Signals& signals)
{
    constexpr double unseenShare = 0.6;
    const double unseen = unseenShare * signals.place.usualRadius * std::sqrt(signals.place.lastingShare);
    return {spread.middle, std::hypot(spread.radius, unseen), signals.floor};
}

} // namespace waypost::tracking
