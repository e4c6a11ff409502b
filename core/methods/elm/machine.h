#pragma once

#include "core/methods/elm/normal_equations.h"

namespace waypost {

/// What sets one extreme learning machine apart from the others.
struct ElmVariant {
    enum class Update : uint8_t {
        None,
        Recursive, ///< solves the sums of all batches
        Timely,    ///< steps from the old weights towards the newest batch
    };

    Update update = Update::None;
    bool adaptsInputs = false; ///< takes in new transmitters
    bool usesCrowd = false;
};

/// All of a first fit that does not depend on the ridge or the smoothing.
struct ElmSums {
    HiddenLayer layer;
    PositionOutputs outputs;
    Ballot points; ///< empty for regression
    NormalEquations equations;
    Matrix roughness; ///< empty, unless the variant uses the crowd
    Fingerprints laplacian;
};

ElmSums sumElm(const ElmVariant& variant, const TrainingSet& set, const Settings& settings,
               const FitContext& context);
std::unique_ptr<Estimator> solveElm(const ElmVariant& variant, const ElmSums& sums, const TrainingSet& set,
                                    const Settings& settings, const FitContext& context);
std::unique_ptr<Estimator> loadElm(const ElmVariant& variant, const Parts& parts, const Frame& frame,
                                   const Settings& settings);

} // namespace waypost
