#pragma once

#include "core/base/clock.h"

#include <QCoreApplication>

#include <deque>

namespace waypost {

/// How well a scanner has done over the last minute.
class ScannerCheck {
    Q_DECLARE_TR_FUNCTIONS(ScannerCheck)

public:
    explicit ScannerCheck(Timestamp started = currentTime()) : m_started(started) {}

    void countFresh(size_t heard, Timestamp now = currentTime());
    /// A list that held nothing new.
    void countCached(Timestamp now = currentTime());

    double freshPerSecond(Timestamp now = currentTime()) const;
    double cachedPerSecond(Timestamp now = currentTime()) const;
    /// Whether a third or more of its lists are cached.
    bool isThrottled(Timestamp now = currentTime()) const;
    /// Such as "23 heard, 0.4 fresh scans/s".
    QString summary(Timestamp now = currentTime()) const;

private:
    using Times = std::deque<Timestamp>;

    double rateOf(const Times& times, Timestamp now) const;

    Timestamp m_started;
    Times m_fresh;
    Times m_cached;
    size_t m_heard = 0; ///< by the last fresh scan
};

} // namespace waypost
