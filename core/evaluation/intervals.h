#pragma once

#include "core/evaluation/scoring.h"

// 95% intervals, from resampling whole points and walks: the scans of one point are not independent.
// With fewer than five of them, there is no interval.

namespace waypost {

struct Interval {
    double low = 0;
    double high = 0;

    bool contains(double value) const { return low <= value && value <= high; }
};

std::optional<Interval> meanInterval(const Scoring& scoring);
std::optional<Interval> quantileInterval(const Scoring& scoring, double share);

/// Whether the two hold the same scans in the same order, so that they can be compared scan by scan.
bool haveSameTests(const Scoring& a, const Scoring& b);

/// Of `a`'s mean error less `b`'s, scan by scan. If it contains zero there is no clear difference.
/// Nothing unless they have the same tests.
std::optional<Interval> differenceInterval(const Scoring& a, const Scoring& b);

} // namespace waypost
