#include "core/plans/placement.h"

#include "core/site/layout_edits.h"

#include <complex>
#include <numbers>

namespace waypost {
namespace {

// As complex numbers, a turn and a change of scale are one product.
using Complex = std::complex<double>;

Complex complexOf(Metres at)
{
    return {at.x, at.y};
}

Metres metresOf(Complex at)
{
    return {at.real(), at.imag()};
}

/// The transform, followed by p → factor·(p − from) + to.
PlanTransform followedBy(const PlanTransform& transform, Complex factor, Complex from, Complex to)
{
    return {metresOf(factor * (complexOf(transform.origin) - from) + to),
            metresOf(factor * complexOf(transform.right)), metresOf(factor * complexOf(transform.down))};
}

double drawnLength(const Plan& plan, const KnownLength& line)
{
    return (plan.transform.toMetres(line.to) - plan.transform.toMetres(line.from)).length();
}

/// The standard error of a line's length, as a share of it: two independent clicks.
double relativeError(const KnownLength& line)
{
    const double pixels = std::hypot(line.to.x - line.from.x, line.to.y - line.from.y);
    if (!(pixels >= 2)) {
        fail("The line's two ends are the same spot");
    }
    if (!(line.metres >= 0.01 && line.metres <= 100'000)) {
        fail("The line's length is {} m, but must be from 0.01 to 100,000", line.metres);
    }
    return std::numbers::sqrt2 * line.clickError / pixels;
}

/// A slip in a number must not squeeze a survey into a dot, from which no scale would bring it back.
void requireBuildingSize(const Plan& plan)
{
    const Bounds bounds = plan.bounds();
    const double across = bounds.size().length();
    if (!(across >= 0.01 && across <= 100'000)) {
        fail("That would make the plan {:.3g} m across, but it must be from 0.01 to 100,000", across);
    }
    if (!isWithinReach(bounds.centre())) {
        fail("That would put the plan {:.3g} m from the origin, which is off any map",
             bounds.centre().length());
    }
}

} // namespace

Plan scaledBy(Plan plan, const KnownLength& line)
{
    plan.scaleError = relativeError(line);
    const Complex corner = complexOf(plan.transform.toMetres({0, 1.0 * plan.height}));
    plan.transform = followedBy(plan.transform, line.metres / drawnLength(plan, line), corner, corner);
    plan.scaled = true;
    plan.residual.reset();
    return plan;
}

LengthCheck checkLength(const Plan& plan, const KnownLength& line)
{
    if (!plan.scaled) {
        fail("The plan has no scale to check");
    }
    const double measured = drawnLength(plan, line);
    const double tolerance = 2 * measured * std::hypot(plan.scaleError.value_or(0), relativeError(line));
    return {measured, tolerance, std::abs(measured - line.metres) <= tolerance};
}

Plan fittedTo(Plan plan, std::span<const Landmark> landmarks)
{
    if (landmarks.size() < 2) {
        fail("Fitting a plan takes two or more shared points, not {}", landmarks.size());
    }
    const auto count = static_cast<double>(landmarks.size());
    const auto drawn = [&](const Landmark& landmark) {
        return complexOf(plan.transform.toMetres(landmark.onPlan));
    };
    Complex from;
    Complex to;
    double clickError = 0;
    for (const Landmark& landmark : landmarks) {
        from += drawn(landmark) / count;
        to += complexOf(landmark.inSite) / count;
        clickError = std::max(clickError, landmark.clickError);
    }
    // Procrustes: about the centroids, factor = Σ conj(p)·q / Σ |p|².
    Complex product;
    double spread = 0;
    for (const Landmark& landmark : landmarks) {
        product += std::conj(drawn(landmark) - from) * (complexOf(landmark.inSite) - to);
        spread += std::norm(drawn(landmark) - from);
    }
    const double spreadInPixels = std::sqrt(spread / std::abs(plan.transform.determinant()));
    if (!(spreadInPixels >= 1) || !std::isnormal(std::abs(product))) {
        fail("The shared points must lie apart, both on the plan and in the site");
    }
    plan.transform =
        followedBy(plan.transform, product / (plan.scaled ? std::abs(product) : spread), from, to);

    double squares = 0;
    for (const Landmark& landmark : landmarks) {
        squares += std::norm(drawn(landmark) - complexOf(landmark.inSite));
    }
    // Two points and a free scale always fit exactly, which says nothing.
    plan.residual = plan.scaled || count > 2 ? std::optional(std::sqrt(squares / count)) : std::nullopt;
    if (!std::exchange(plan.scaled, true)) {
        plan.scaleError = std::numbers::sqrt2 * clickError / spreadInPixels; // a click on either side
    }
    return plan;
}

size_t surveyedSpots(const Project& project, Uid floor)
{
    size_t spots = std::ranges::count(project.points, floor, &Point::floor);
    for (const Walk& walk : project.walks) {
        spots += walk.floor == floor ? walk.marks.size() : 0;
    }
    return spots;
}

std::optional<Plan> inPlaceOf(Plan next, const Plan& old)
{
    next.id = old.id;
    if (next.scaled && old.scaled && old.bounds().contains(next.bounds().centre())) {
        return next;
    }
    const double across = static_cast<double>(old.width) / next.width;
    const double down = static_cast<double>(old.height) / next.height;
    if (next.scaled || std::abs(across / down - 1) > 0.005) {
        return std::nullopt;
    }
    next.transform = {old.transform.origin, old.transform.right * across, old.transform.down * down};
    next.scaled = old.scaled;
    next.scaleError = old.scaleError;
    return next;
}

Plan fittedOver(Plan next, const Plan& old, std::span<const Landmark> landmarks)
{
    next.id = old.id;
    next.scaled = next.scaled && old.scaled;
    next = fittedTo(std::move(next), landmarks);
    next.scaled = old.scaled;
    if (next.scaleError) {
        next.scaleError = old.scaled ? std::optional(std::hypot(*next.scaleError, old.scaleError.value_or(0)))
                                     : std::nullopt;
    }
    return next;
}

void replacePlan(Project& project, const Plan& next, Plan over)
{
    over.carriesSurvey = true;
    project.plans.put(over);
    if (next.scaled && !over.scaled) { // the old metres meant nothing
        Plan own = next;
        own.id = over.id;
        movePlan(project, own);
    }
}

void setPlan(Project& project, Uid floor, Plan plan)
{
    const Plan* old = project.plans.find(floor);
    if (old && old->carriesSurvey && surveyedSpots(project, floor) > 0) {
        if (const auto over = inPlaceOf(plan, *old)) {
            replacePlan(project, plan, *over);
            return;
        }
    }
    plan.id = floor;
    plan.carriesSurvey = plan.scaled || surveyedSpots(project, floor) == 0;
    project.plans.put(std::move(plan));
}

void movePlan(Project& project, const Plan& moved)
{
    movePlan(project, moved, [&](Pixels at) { return moved.transform.toMetres(at); });
}

void movePlan(Project& project, const Plan& moved, const std::function<Metres(Pixels)>& placeOf)
{
    requireBuildingSize(moved);
    const Plan old = project.plans.at(moved.id);
    const auto move = [&](Metres at) { return placeOf(old.transform.toPixels(at)); };
    if (moved.carriesSurvey) {
        moveSurvey(project, moved.id, move);
    } else if (old.scaled) { // walls and zones were drawn on it, even if the points were not
        moveLayout(project, moved.id, move);
    }
    project.plans.put(moved);
}

void fitPlan(Project& project, const Plan& fitted)
{
    movePlan(project, fitted);
    project.plans.modify(fitted.id, [](Plan& plan) { plan.carriesSurvey = true; });
}

void moveSurvey(Project& project, Uid floor, const std::function<Metres(Metres)>& move)
{
    const auto isOnFloor = [floor](const auto& record) { return record.floor == floor; };
    project.points.modifyIf(isOnFloor, [&](Point& point) { point.at = move(point.at); });
    project.walks.modifyIf(isOnFloor, [&](Walk& walk) {
        for (Mark& mark : walk.marks) {
            mark.at = move(mark.at);
        }
    });
    moveLayout(project, floor, move);
}

} // namespace waypost
