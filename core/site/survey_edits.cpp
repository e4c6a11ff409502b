#include "core/site/survey_edits.h"

#include "core/site/layout_edits.h"

#include <set>
#include <unordered_set>

namespace waypost {

bool isInUse(const Project& project, const StoredScan& scan)
{
    return scan.enabled && project.surveys.at(scan.survey).enabled;
}

std::unordered_map<Uid, ScanTally> tallyByPoint(const Project& project)
{
    std::unordered_map<Uid, ScanTally> tallies;
    for (const StoredScan& scan : project.scans) {
        if (scan.point != Uid::None) {
            ScanTally& tally = tallies[scan.point];
            ++tally.all;
            tally.inUse += isInUse(project, scan) ? 1 : 0;
        }
    }
    return tallies;
}

Bounds boundsOf(const Project& project, Uid floor)
{
    const auto wanted = [floor](Uid id) { return floor == Uid::None || id == floor; };
    Bounds bounds;
    for (const Plan& plan : project.plans) {
        if (wanted(plan.id)) {
            bounds.include(plan.bounds());
        }
    }
    for (const Point& point : project.points) {
        if (wanted(point.floor)) {
            bounds.include(point.at);
        }
    }
    for (const Walk& walk : project.walks) {
        for (const Mark& mark : wanted(walk.floor) ? std::span(walk.marks) : std::span<const Mark>()) {
            bounds.include(mark.at);
        }
    }
    return bounds;
}

void eraseScans(Project& project, const ScanFilter& matches)
{
    std::unordered_set<Uid> emptied;
    for (const StoredScan& scan : project.scans) {
        if (matches(scan)) {
            emptied.insert({scan.point, scan.walk, scan.survey});
        }
    }
    project.scans.eraseIf(matches);
    for (const StoredScan& scan : project.scans) {
        for (const Uid owner : {scan.point, scan.walk, scan.survey}) {
            emptied.erase(owner);
        }
    }
    const auto isEmptied = [&](const auto& record) { return emptied.contains(record.id); };
    project.points.eraseIf(isEmptied);
    project.walks.eraseIf(isEmptied);
    project.surveys.eraseIf(isEmptied);
}

void erasePoint(Project& project, Uid point)
{
    eraseScans(project, [point](const StoredScan& scan) { return scan.point == point; });
    project.points.erase(point);
}

void eraseWalk(Project& project, Uid walk)
{
    eraseScans(project, [walk](const StoredScan& scan) { return scan.walk == walk; });
    project.walks.erase(walk);
}

void eraseFloor(Project& project, Uid floor)
{
    const auto isOnFloor = [floor](const auto* record) { return record && record->floor == floor; };
    eraseScans(project, [&](const StoredScan& scan) {
        return isOnFloor(project.points.find(scan.point)) || isOnFloor(project.walks.find(scan.walk));
    });
    project.points.eraseIf([&](const Point& point) { return isOnFloor(&point); });
    project.walks.eraseIf([&](const Walk& walk) { return isOnFloor(&walk); });
    eraseLayout(project, floor);
    project.plans.erase(floor);
    project.floors.erase(floor);
}

void planGrid(Project& project, Uid floor, const Bounds& area, double spacing, double z)
{
    constexpr int mostPoints = 100'000;
    const Metres first{std::ceil(area.low.x / spacing), std::ceil(area.low.y / spacing)};
    const Metres count =
        Metres{std::floor(area.high.x / spacing) + 1, std::floor(area.high.y / spacing) + 1} - first;
    if (!(count.x * count.y <= mostPoints)) {
        fail("That grid has {:.0f} points, and the limit is {}: choose a wider spacing", count.x * count.y,
             mostPoints);
    }
    std::set<std::pair<double, double>> taken;
    for (const Point& point : project.points) {
        if (point.floor == floor && point.z == z) {
            taken.emplace(std::round(point.at.x / spacing), std::round(point.at.y / spacing));
        }
    }
    for (int row = 0; row < count.y; ++row) {
        for (int step = 0; step < count.x; ++step) {
            const Metres node = first + Metres{row % 2 == 0 ? step : count.x - 1 - step, 1.0 * row};
            if (!taken.contains({node.x, node.y})) {
                project.points.put({.floor = floor, .at = node * spacing, .z = z});
            }
        }
    }
}

} // namespace waypost
