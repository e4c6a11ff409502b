#pragma once

#include "core/base/version.h"
#include "core/evaluation/groups.h"
#include "core/evaluation/intervals.h"
#include "core/evaluation/metrics.h"
#include "core/evaluation/split.h"
#include "core/evaluation/trial.h"

namespace waypost {

/// The methods that are compared until the user chooses others. The first is the default method.
std::vector<std::string> startingMethods();

/// Of all that can change a result: readings, positions, times, devices, walks and test marks.
uint64_t dataHash(const ScanTable& table);
std::string hashText(uint64_t hash);

/// A table and one split of it, which every method in a comparison shares.
struct Experiment {
    /// Throws an Error that says what is missing if the table cannot be split this way.
    Experiment(ScanTable scans, const SplitOptions& options);

    Trial trial(size_t fold) const;
    /// The means over the folds.
    size_t trainScans() const;
    size_t testScans() const;

    ScanTable table;
    SplitOptions split; ///< resolved
    std::vector<Fold> folds;
    GroupKeys points; ///< what intervals resample, however the table is split
    uint64_t hash;
};

/// How one contender did in one experiment, with all that it takes to repeat it.
struct Run {
    Uid id = Uid::None; ///< None until it is kept
    Timestamp created = 0;
    Contender contender; ///< with no method, the fixes are from someone's own program
    SplitOptions split;
    uint64_t hash = 0;
    std::string release = releaseNumber(); ///< that made it: another's methods may give other results
    bool simulated = false;
    bool pinned = false; ///< never replaced by a later run

    TrialResult result; ///< over all folds; its outcomes' rows are the experiment's
    std::vector<double> sortedErrors;
    Metrics metrics;
    std::optional<Interval> meanInterval;
    std::optional<Interval> p75Interval;
    std::optional<double> fairMean; ///< of a split by scan: the mean error with whole points held out
    std::optional<Model> model;     ///< of the first fold

    bool isOwn() const { return contender.method.empty(); }
    bool isOf(const Experiment& experiment) const
    {
        return hash == experiment.hash && split == experiment.split;
    }
};

/// Trains and tests on every fold. `onRound` hears the first fold's search, on this thread.
Run runContender(const Experiment& experiment, const Contender& contender, const Task& task = {},
                 const std::function<void(double best)>& onRound = {});

/// The same in a hurry: with no tuning and no radius. The method's own early settings hold, then
/// `settings`, then the presets.
Run runEarly(const Experiment& experiment, const Contender& contender, const Settings& settings,
             const Task& task = {});

/// The run of a result that was got in another way.
Run runOf(const Experiment& experiment, const Contender& contender, TrialResult result);

/// Works out the run's sorted errors, metrics and intervals from its result.
void summarise(Run& run);

} // namespace waypost
