#pragma once

#include "core/evaluation/intervals.h"
#include "core/site/project_scans.h"

namespace waypost {

/// How well the survey so far locates points that are held out of it.
struct SurveyCheck {
    enum class Verdict {
        Short,   ///< the P90 is over the target
        Nearly,  ///< it is within the target, but its interval is not
        Reached, ///< all of its interval is
    };

    std::string method;
    Scoring scoring;
    double p90 = 0;
    std::optional<Interval> interval;

    Verdict against(double target) const;
};

constexpr size_t fewestCheckedPoints = 10;

/// Nothing while there are too few points. The method is the default one, unless named.
std::optional<SurveyCheck> checkSurvey(const ScanTable& table, const Task& task = {},
                                       const std::string& method = {});

/// The P90 error that the user wants, in metres.
std::optional<double> targetP90(const Project& project);
void setTargetP90(Project& project, std::optional<double> metres);

} // namespace waypost
