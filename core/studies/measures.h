#pragma once

#include "core/evaluation/trial.h"

#include <QString>

namespace waypost {

/// A number to take from a method's pooled trials.
struct Measure {
    std::string name;
    std::string unit;
    QString label; ///< with the unit
    std::function<double(const TrialResult&)> of;
};

/// The unit in which a study gives its errors.
struct ErrorUnit {
    std::string symbol = "m";
    double perMetre = 1;
};

Measure meanErrorMeasure(const ErrorUnit& unit = {});
Measure rmseMeasure();
/// Per cent of the test scans.
Measure withinMeasure(double distance, const ErrorUnit& unit = {});
/// Tuning and fitting, or at a later stage the update.
Measure learningTimeMeasure();

} // namespace waypost
