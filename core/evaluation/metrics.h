#pragma once

#include "core/evaluation/scoring.h"

namespace waypost {

/// Over every scan, with or without a fix. Errors are 3-D, in metres; percentiles are `quantileOf`'s.
struct Metrics {
    size_t scans = 0;
    size_t withoutFix = 0;
    size_t outside = 0;
    double mean = NAN;
    double median = NAN;
    double p75 = NAN;
    double p90 = NAN;
    double p95 = NAN;
    double worst = NAN;
    double rmse = NAN;
    double horizontalMean = NAN;
    double floorHit = NAN;           ///< a share
    double ipin = NAN;               ///< P75 of the horizontal error plus 15 m for each floor missed
    std::optional<double> radiusHit; ///< the share inside the fix's radius, if any fix has one
};

Metrics metricsOf(const Scoring& scoring);

/// The share of the scans that have a fix no farther than this from the truth.
double shareWithin(const Scoring& scoring, double metres);

/// `[true floor][floor of the fix]`, as numbers of scans. One more column counts those with no fix.
std::vector<std::vector<size_t>> floorConfusion(const Scoring& scoring);

} // namespace waypost
