#include "core/tracking/fix_filter.h"

namespace waypost::tracking {

FixFilter::Result FixFilter::add(const Evidence& evidence)
{
    constexpr double memory = 0.95;    // of a guess's record, from one scan to the next
    constexpr double widestMiss = 1.5; // in variances: beyond it the walker is taken to have leapt
    constexpr double leastLasting = 0.15;
    // Errors that are new in each scan, and a slow pace, have to be shown: it is safer to follow the fixes.
    constexpr double freshDoubt = 1;
    constexpr double paceDoubt = 0.7;

    const Metres fix = evidence.fix.position.xy();
    const double radius = *evidence.fix.radius;
    const bool isFirst = m_usualRadius == 0;
    m_usualRadius = isFirst ? radius : m_usualRadius * std::pow(radius / m_usualRadius, 0.15);

    Result result{.usualRadius = m_usualRadius};
    double total = 0;
    double variance = 0;
    double lasting = 0;
    const double best = std::ranges::max(m_guesses, {}, &Guess::logWeight).logWeight;
    for (size_t i = 0; i < m_guesses.size(); ++i) {
        Guess& guess = m_guesses[i];
        const double fresh = freshShares[i / paces.size()];
        const double noise = fresh * radius * radius;
        double pullBack = 0;
        if (isFirst) {
            guess = {fix, noise, paceDoubt * static_cast<double>(i % paces.size())};
        } else {
            const Metres miss = fix - guess.at;
            const double moved = paces[i % paces.size()] * m_usualRadius * m_usualRadius * evidence.seconds;
            const double expected = guess.variance + moved + noise;
            // Student's t with 4 degrees of freedom.
            guess.logWeight = memory * (guess.logWeight - best) - std::log(expected / noise * fresh) -
                              3 * std::log1p(1.15 * miss.dot(miss) / expected);
            const double prior = std::max(expected, miss.dot(miss) / widestMiss) - noise;
            const double gain = prior / (prior + noise);
            pullBack = guess.variance / prior;
            guess.at = guess.at + miss * gain;
            guess.variance = gain * noise;
        }
        const double weight = std::exp(std::max(guess.logWeight, -600.0) - freshDoubt * fresh);
        total += weight;
        variance += weight * guess.variance;
        result.at = result.at + (guess.at - fix) * weight;
        lasting += weight * (1 - fresh);
        result.pullBack += weight * pullBack;
    }
    result.at = fix + result.at * (1 / total);
    lasting = std::max(lasting / total, leastLasting);
    result.pullBack /= total;
    result.radius = std::min(std::sqrt(variance / total + lasting * radius * radius), radius);
    return result;
}

} // namespace waypost::tracking
