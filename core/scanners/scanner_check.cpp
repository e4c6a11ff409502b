#include "core/scanners/scanner_check.h"

#include <QLocale>

#include <algorithm>

namespace waypost {
namespace {

constexpr Timestamp checkedSpan = 60'000; // a throttled phone scans twice in this time

void addRecent(std::deque<Timestamp>& times, Timestamp now)
{
    times.push_back(now);
    while (times.front() <= now - checkedSpan) {
        times.pop_front();
    }
}

} // namespace

void ScannerCheck::countFresh(size_t heard, Timestamp now)
{
    m_heard = heard;
    addRecent(m_fresh, now);
}

void ScannerCheck::countCached(Timestamp now)
{
    addRecent(m_cached, now);
}

double ScannerCheck::rateOf(const Times& times, Timestamp now) const
{
    const auto count = times.end() - std::ranges::upper_bound(times, now - checkedSpan);
    return 1000.0 * count / std::clamp<Timestamp>(now - m_started, 1000, checkedSpan);
}

double ScannerCheck::freshPerSecond(Timestamp now) const
{
    return rateOf(m_fresh, now);
}

double ScannerCheck::cachedPerSecond(Timestamp now) const
{
    return rateOf(m_cached, now);
}

bool ScannerCheck::isThrottled(Timestamp now) const
{
    return m_cached.size() > 1 && 2 * cachedPerSecond(now) >= std::max(freshPerSecond(now), 1e-9);
}

QString ScannerCheck::summary(Timestamp now) const
{
    const double rate = freshPerSecond(now);
    const QString heard = m_heard == 0 ? tr("heard nothing") : tr("%1 heard").arg(m_heard);
    const int decimals = rate < 0.1 ? 2 : 1;
    QString text = rate == 0 ? tr("waiting for a fresh scan")
                             : tr("%1, %2 fresh scans/s").arg(heard, QLocale().toString(rate, 'f', decimals));
    if (isThrottled(now)) {
        const double share = cachedPerSecond(now) / (cachedPerSecond(now) + rate);
        text = tr("%1; throttled, %2% of its lists are cached").arg(text).arg(qRound(100 * share));
    }
    return text;
}

} // namespace waypost
