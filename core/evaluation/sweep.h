#pragma once

#include "core/evaluation/trial.h"

// Error against any setting of a method, of the data or of a simulator, over seeds.

namespace waypost {

/// One thing that a sweep varies.
struct Axis {
    enum class Target {
        Method, ///< a parameter, of each contender that has it
        Data,   ///< whatever `Sweep::trial` makes of it
    };

    std::string name;
    std::vector<std::string> values;
    Target target = Target::Data;
};

struct Sweep {
    std::vector<Contender> contenders;
    std::vector<Axis> axes; ///< every combination is run; with no axis, there is one
    int repeats = 1;        ///< seeds or folds
    /// The data for these values of the data axes, and for one repeat, counted from 0. It is called once
    /// for each, and all contenders share it.
    std::function<Trial(const Settings& at, int repeat)> trial;
};

/// One contender at one combination of values, pooled over the repeats.
struct SweepCell {
    std::string contender; ///< its name
    Settings at;           ///< the value of every axis
    size_t stage = 0;      ///< 0 for `Trial::test`, then 1, 2 ... for its stages
    TrialResult result;
};

/// Cells come by data axes, then method axes, then contender, then stage; a later axis varies faster.
/// Trials run one at a time, so that their times can be compared.
std::vector<SweepCell> runSweep(const Sweep& sweep, const Task& task = {});

} // namespace waypost
