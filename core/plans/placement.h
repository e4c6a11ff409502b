#pragma once

#include "core/site/project.h"

#include <functional>
#include <span>

// Where a plan lies in the site: its scale, and its fit to landmarks.

namespace waypost {

/// A line between two clicks on a plan, and its true length.
struct KnownLength {
    Pixels from;
    Pixels to;
    double metres = 0;
    double clickError = 1; ///< standard, in the plan's pixels
};

/// The plan, scaled about its bottom-left corner so that the line has its length.
Plan scaledBy(Plan plan, const KnownLength& line);

struct LengthCheck {
    double measured = 0;  ///< metres, by the plan's scale
    double tolerance = 0; ///< two standard errors of that, from the scale and the line's own clicks
    bool agrees = false;
};

LengthCheck checkLength(const Plan& plan, const KnownLength& line);

/// One spot, as the plan draws it and where it is in the site.
struct Landmark {
    Pixels onPlan;
    Metres inSite;
    double clickError = 1; ///< standard, in the plan's pixels
};

/// The plan, turned and shifted to fit two or more landmarks by least squares, with the residual.
/// A plan with no scale takes it from them; any other keeps its own.
Plan fittedTo(Plan plan, std::span<const Landmark> landmarks);

/// How many points and walk marks lie on the floor.
size_t surveyedSpots(const Project& project, Uid floor);

/// Puts a new drawing on a floor. The floor's points and marks keep their metres.
void setPlan(Project& project, Uid floor, Plan plan);

/// Gives a floor's drawing a new scale or place. If it carries the survey, points and marks stay on their
/// pixels.
void movePlan(Project& project, const Plan& moved);

/// Calls `move` on each point and mark of the floor.
void moveSurvey(Project& project, Uid floor, const std::function<Metres(Metres)>& move);

} // namespace waypost
