#include "core/site/layout_edits.h"

#include "core/site/parked_car.h"

namespace waypost {
namespace {

auto liesOn(Uid floor)
{
    return [floor](const auto& item) { return item.floor == floor; };
}

auto landsOn(Uid floor)
{
    return [floor](const Link& link) { return std::ranges::any_of(link.landings, liesOn(floor)); };
}

void eraseStrandedVisits(Project& project)
{
    project.visits.eraseIf([&](const ZoneVisit& visit) { return !project.zones.contains(visit.zone); });
}

} // namespace

void eraseZone(Project& project, Uid zone)
{
    project.zones.erase(zone);
    eraseStrandedVisits(project);
}

void eraseLayout(Project& project, Uid floor)
{
    project.strokes.eraseIf(liesOn(floor));
    project.zones.eraseIf(liesOn(floor));
    eraseStrandedVisits(project);
    project.links.modifyIf(landsOn(floor), [&](Link& link) { std::erase_if(link.landings, liesOn(floor)); });
    project.links.eraseIf([](const Link& link) { return link.landings.empty(); });
}

void moveLayout(Project& project, Uid floor, const std::function<Metres(Metres)>& move)
{
    project.strokes.modifyIf(liesOn(floor), [&](Stroke& stroke) {
        const Metres first = stroke.points.front();
        stroke.width = (move(first + Metres{stroke.width, 0}) - move(first)).length();
        std::ranges::transform(stroke.points, stroke.points.begin(), move);
    });
    project.zones.modifyIf(
        liesOn(floor), [&](Zone& zone) { std::ranges::transform(zone.outline, zone.outline.begin(), move); });
    project.links.modifyIf(landsOn(floor), [&](Link& link) {
        for (Landing& landing : link.landings) {
            landing.at = landing.floor == floor ? move(landing.at) : landing.at;
        }
    });
    if (auto car = parkedCar(project); car && car->floor == floor) {
        if (car->radius) {
            car->radius = (move(car->at + Metres{*car->radius, 0}) - move(car->at)).length();
        }
        car->at = move(car->at);
        setParkedCar(project, car);
    }
}

} // namespace waypost
