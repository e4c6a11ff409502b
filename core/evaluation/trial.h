#pragma once

#include "core/evaluation/scoring.h"
#include "core/methods/training.h"

namespace waypost {

/// A method as it enters a comparison or a sweep.
struct Contender {
    std::string method;
    Settings settings; ///< those given are not tuned
    std::string tuner; ///< if any, one of `tunerNames`: it searches more widely than the method would
    std::string label; ///< if the method's name is not enough

    const std::string& name() const { return label.empty() ? method : label; }
    TrainingOptions options(uint64_t seed) const
    {
        return {
            .settings = settings, .seed = seed, .tuner = tuner.empty() ? std::nullopt : std::optional(tuner)};
    }
    bool operator==(const Contender&) const = default;
};

/// The data for training once and testing.
struct Trial {
    /// A later period. An online method learns from `batch`, if it can; any other stays frozen.
    struct Stage {
        ScanTable batch;
        ScanTable test;
    };

    ScanTable train;
    ScanTable test;
    uint64_t seed = 1;
    std::vector<Stage> stages;
};

struct Costs {
    double tuneSeconds = 0;
    double trainSeconds = 0; ///< the final fit, or at a later stage the update
    double batchSeconds = 0; ///< to locate all the test scans
    double fixSeconds = 0;   ///< the median for one scan alone
    double modelBytes = 0;
};

/// What one trial gave, or several pooled.
struct TrialResult {
    Scoring scoring;
    Costs costs;                                  ///< the mean over the trials
    std::vector<double> meanErrors;               ///< one a trial
    std::vector<Settings> settings;               ///< one a trial: complete, as tuned
    std::vector<std::vector<double>> convergence; ///< one a trial: a search's best error after each round

    size_t trials() const { return meanErrors.size(); }
    /// Pools another's trials with these. Their outcomes' folds count on from this one's.
    void append(TrialResult other);
};

/// The result of one trial whose costs are not known.
TrialResult untimedResult(Scoring scoring, Settings settings = {});

/// All are called on the trial's thread, and any may be empty.
struct TrialObserver {
    std::function<void(double best)> onRound;
    std::function<void(const Model&)> onModel; ///< as first trained, before any stage
};

/// Trains and tests. There is one result for `trial.test`, then one for each stage.
std::vector<TrialResult> runTrial(const Contender& contender, const Trial& trial, const Task& task = {},
                                  const TrialObserver& observer = {});

} // namespace waypost
