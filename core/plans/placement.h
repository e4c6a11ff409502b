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

/// A new drawing where the old one lies, if its own scale or its shape suggests that.
std::optional<Plan> inPlaceOf(Plan next, const Plan& old);

/// A new drawing fitted over the old one, whose metres the landmarks are in.
Plan fittedOver(Plan next, const Plan& old, std::span<const Landmark> landmarks);

/// Puts `next` in place of a floor's plan. `over` is the same drawing, as `inPlaceOf` or `fittedOver` laid
/// it. Points and marks stay on their landmarks.
void replacePlan(Project& project, const Plan& next, Plan over);

/// Puts a drawing on a floor, with no landmarks to go by. The floor's points and marks keep their metres.
void setPlan(Project& project, Uid floor, Plan plan);

/// Gives a floor's drawing a new scale or place. If it carries the survey, points and marks stay on their
/// pixels. Throws if no site could have that size or place.
void movePlan(Project& project, const Plan& moved);
/// The same for one that was redrawn. `placeOf` says where each spot of the old drawing now lies.
void movePlan(Project& project, const Plan& moved, const std::function<Metres(Pixels)>& placeOf);

/// As `movePlan`, for one fitted to landmarks. From then on it carries the survey.
void fitPlan(Project& project, const Plan& fitted);

/// Calls `move` on each point and mark of the floor, and on its walls, zones and landings.
void moveSurvey(Project& project, Uid floor, const std::function<Metres(Metres)>& move);

} // namespace waypost
