#include "core/layout/venue_of.h"

#include "core/base/parallel.h"
#include "core/layout/masks.h"
#include "core/layout/plan_layout.h"
#include "core/layout/walls.h"
#include "core/plans/plan_file.h"
#include "core/routing/painting.h"
#include "core/site/polygon.h"

namespace waypost {
namespace {

constexpr double smallestBuilding = 4; // metres: less is a rig on a table
constexpr double largestBuilding = 20'000;

/// Whether its metres are the site's.
bool isPlaced(const Plan& plan)
{
    return plan.scaled && plan.carriesSurvey;
}

Ground groundFromLines(const Plan& plan, const Task& task)
{
    const Ink ink = inkOn(groundOver(plan.bounds().grown(halfWidestGate + 0.5)), plan);
    task.checkpoint();
    const Ground walls = wallsIn(ink);
    if (walls == closedLike(walls)) {
        return {};
    }
    task.checkpoint();
    const Ground space = spaceWithin(walls);
    return cellsWhere(space, [&](Ground::Cell cell) {
        const Pixels at = plan.transform.toPixels(space.centreOf(cell));
        return space.isOpen(cell) && at.x >= 0 && at.x <= plan.width && at.y >= 0 && at.y <= plan.height;
    });
}

Ground groundFromPlan(const Plan& plan, const Task& task)
{
    const double side = longerSide(plan.bounds());
    if (!isPlaced(plan) || side < smallestBuilding || side > largestBuilding) {
        return {};
    }
    if (!isGeoJson(plan)) {
        return groundFromLines(plan, task);
    }
    Ground ground = groundOver(plan.bounds());
    for (const Stroke& stroke : layoutOf(plan).strokes) {
        task.checkpoint();
        paint(ground, stroke);
    }
    return ground;
}

/// With no plan to go by, a floor reaches a little beyond all that is on it.
Bounds extentInUse(const Project& project, Uid floor)
{
    constexpr double margin = 5;
    Bounds bounds;
    const auto include = [&](Uid on, std::span<const Metres> points) {
        bounds.include(on == floor ? boundsOf(points) : Bounds());
    };
    for (const Stroke& stroke : project.strokes) {
        include(stroke.floor, stroke.points);
    }
    for (const Zone& zone : project.zones) {
        include(zone.floor, zone.outline);
    }
    for (const Link& link : project.links) {
        for (const Landing& landing : link.landings) {
            include(landing.floor, {&landing.at, 1});
        }
    }
    for (const Point& point : project.points) {
        include(point.floor, {&point.at, 1});
    }
    for (const Walk& walk : project.walks) {
        for (const Mark& mark : walk.marks) {
            include(walk.floor, {&mark.at, 1});
        }
    }
    return bounds.grown(margin);
}

bool hasPlacedPlan(const Project& project, Uid floor)
{
    return project.plans.contains(floor) && isPlaced(project.plans.at(floor));
}

Ground paintedGround(const Project& project, Uid floor, PlanGrounds& plans, const Task& task)
{
    const Plan* plan = hasPlacedPlan(project, floor) ? &project.plans.at(floor) : nullptr;
    std::vector<const Stroke*> strokes;
    bool isHidden = false;
    for (const Stroke& stroke : project.strokes) {
        if (stroke.floor == floor) {
            strokes.push_back(&stroke);
            isHidden = isHidden || (plan && covers(stroke, plan->bounds()));
        }
    }
    Ground drawn = plan && !isHidden ? plans.of(*plan, task) : Ground();
    if (strokes.empty()) {
        return drawn;
    }
    const Bounds own = plan ? plan->bounds() : extentInUse(project, floor);
    Bounds bounds = own;
    for (const Stroke* stroke : strokes) {
        bounds.include(stroke->blocks ? Bounds() : boundsOf(stroke->points).grown(stroke->width / 2));
    }
    if (!(longerSide(bounds) <= largestBuilding)) {
        fail("Floor {} spans {:.0f} km with its walls and zones, and the limit is {:.0f}",
             project.floors.at(floor).name, longerSide(bounds) / 1000, largestBuilding / 1000);
    }
    Ground ground = groundOver(bounds);
    if (drawn.isKnown() && drawn.bounds().contains(bounds.low) && drawn.bounds().contains(bounds.high)) {
        ground = std::move(drawn);
    } else if (drawn.isKnown()) { // all four quarters, or a thin wall could fall between coarser cells
        const double quarter = ground.cellSize() / 4;
        ground = cellsWhere(ground, [&](Ground::Cell cell) {
            const Metres at = ground.centreOf(cell);
            return drawn.isOpen(at + Metres{quarter, quarter}) &&
                   drawn.isOpen(at + Metres{-quarter, quarter}) &&
                   drawn.isOpen(at - Metres{quarter, quarter}) &&
                   drawn.isOpen(at + Metres{quarter, -quarter});
        });
    } else if (!isHidden && strokes.front()->blocks) { // whoever begins by opening paints the corridors
        ground = cellsWhere(ground, [&](Ground::Cell cell) { return own.contains(ground.centreOf(cell)); });
    }
    for (const Stroke* stroke : strokes) {
        task.checkpoint();
        paint(ground, *stroke);
    }
    return ground;
}

} // namespace

Ground PlanGrounds::of(const Plan& plan, const Task& task)
{
    std::unique_lock lock(m_mutex);
    if (const auto kept = m_kept.find(plan.id); kept != m_kept.end() && kept->second.first == plan) {
        return kept->second.second;
    }
    lock.unlock();
    Ground ground = groundFromPlan(plan, task);
    lock.lock();
    m_kept[plan.id] = {plan, ground};
    return ground;
}

Ground groundOf(const Project& project, Uid floor, const Task& task)
{
    PlanGrounds plans;
    return paintedGround(project, floor, plans, task);
}

Venue venueOf(const Project& project, const Task& task)
{
    PlanGrounds plans;
    return venueOf(project, plans, task);
}

Venue venueOf(const Project& project, PlanGrounds& plans, const Task& task)
{
    Venue venue{.floors = project.floorsByHeight()};
    venue.grounds.resize(venue.floors.size());
    parallelFor(venue.floors.size(), [&](size_t number) {
        venue.grounds[number] = paintedGround(project, venue.floors[number].id, plans, task);
    });
    std::unordered_map<Uid, uint32_t> numbers;
    for (const Floor& floor : venue.floors) {
        numbers.emplace(floor.id, numbers.size());
    }
    for (const Zone& zone : project.zones) {
        venue.zones.push_back({zone.id, numbers.at(zone.floor), zone.name, zone.category, zone.message,
                               zone.safe, zone.outline});
    }
    for (const Link& link : project.links) {
        std::vector<Position> landings;
        for (const Landing& landing : link.landings) {
            landings.push_back(venue.positionOf(landing.at, numbers.at(landing.floor)));
        }
        std::ranges::sort(landings, {}, &Position::floor);
        venue.links.push_back({link.name, link.kind, std::move(landings)});
    }
    return venue;
}

bool haveSameVenue(const Project& a, const Project& b)
{
    const auto restsOnPlan = [&](const Stroke& stroke) { return hasPlacedPlan(a, stroke.floor); };
    return a.floors == b.floors && a.plans == b.plans && a.strokes == b.strokes && a.zones == b.zones &&
           a.links == b.links &&
           ((a.points == b.points && a.walks == b.walks) || std::ranges::all_of(a.strokes, restsOnPlan));
}

} // namespace waypost
