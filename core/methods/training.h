#pragma once

#include "core/methods/model.h"

namespace waypost {

struct TrainingOptions {
    Settings settings; ///< those given are not tuned
    uint64_t seed = 1;
    /// Called on the training thread with a rough model, if the method has one to give early.
    std::function<void(const Model&)> onEarlyModel;
    /// Called on the training thread with a search's best error after each round.
    std::function<void(double best)> onRound;
    /// One of `tunerNames()`, to search in place of the method's own tuner.
    std::optional<std::string> tuner;
};

struct Training {
    Model model;
    double tuneSeconds = 0;  ///< all the work on held-out places
    double trainSeconds = 0; ///< the final fit
};

/// Learns from every scan in the table: the caller takes test scans out first.
Training train(const Method& method, const ScanTable& table, const TrainingOptions& options = {},
               const Task& task = {});

} // namespace waypost
