#pragma once

#include "core/evaluation/scoring.h"
#include "core/monitoring/changes.h"
#include "core/monitoring/periods.h"

namespace waypost {

struct MonitorOptions {
    std::string method;
    Settings settings;
    uint64_t seed = 1;
    PeriodBy by = PeriodBy::Automatic;
    bool crowdOnly = false; ///< after the first period, learn as if no scan had a position
};

/// The state of a site in one period. Positions are on the floors of the table that was monitored.
struct PeriodReport {
    std::string name;
    std::optional<Timestamp> time;
    size_t scans = 0;
    /// On the period's test surveys, or else on all its scans that have a position, before they are learned.
    Scoring frozen;  ///< by the model of the first period
    Scoring updated; ///< by the model that has learned all else so far
    std::vector<TransmitterChange> transmitters;
    std::vector<Staleness> squares;

    size_t countOf(fusion::Change change) const;
    /// Of the squares that were scanned. 0 if none was.
    double staleShare() const;
};

/// Trains on the first period and follows the rest, handing each report to `onPeriod` as it is ready.
/// Throws an Error if there is only one period.
void monitor(const ScanTable& table, const MonitorOptions& options,
             const std::function<void(PeriodReport)>& onPeriod, const Task& task = {});

} // namespace waypost
