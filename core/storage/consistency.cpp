#include "core/storage/consistency.h"

namespace waypost {
namespace {

bool isSound(const Project& project, const Plan& plan)
{
    return project.floors.contains(plan.id) && plan.file && plan.width > 0 && plan.height > 0 &&
           std::isnormal(plan.transform.determinant());
}

bool isSound(const Project& project, const Point& point)
{
    return project.floors.contains(point.floor);
}

bool isSound(const Project& project, const Walk& walk)
{
    return (walk.marks.empty() || project.floors.contains(walk.floor)) &&
           std::ranges::is_sorted(walk.marks, {}, &Mark::time) &&
           std::ranges::is_sorted(walk.steps, {}, &Step::time) &&
           std::ranges::all_of(walk.steps, &Step::isValid);
}

bool isShape(const std::vector<Metres>& points)
{
    return !points.empty() && std::ranges::all_of(points, isWithinReach);
}

bool isSound(const Project& project, const Stroke& stroke)
{
    return project.floors.contains(stroke.floor) && stroke.width >= 0 && isShape(stroke.points);
}

bool isSound(const Project& project, const Zone& zone)
{
    return project.floors.contains(zone.floor) && isShape(zone.outline);
}

bool isSound(const Project& project, const Link& link)
{
    return link.kind <= LinkKind::Ramp && std::ranges::all_of(link.landings, [&](const Landing& landing) {
               return project.floors.contains(landing.floor) && isWithinReach(landing.at);
           });
}

bool isSound(const Project& project, const ZoneVisit& visit)
{
    return project.zones.contains(visit.zone);
}

bool isSound(const Project& project, const StoredScan& scan)
{
    return project.surveys.contains(scan.survey) &&
           (scan.point == Uid::None || project.points.contains(scan.point)) &&
           (scan.walk == Uid::None || project.walks.contains(scan.walk)) &&
           std::ranges::all_of(scan.readings, [&](Reading reading) {
               return reading.transmitter < project.transmitters->size() && std::isfinite(reading.level);
           });
}

template <class Record>
bool losesAny(const Records<Record>& before, const Records<Record>& after)
{
    bool lost = false;
    before.compare(after, [&](const Record*, const Record* record) { lost = lost || !record; });
    return lost;
}

} // namespace

std::optional<std::string> findInconsistency(const Project& before, const Project& after)
{
    // After a removal, any record may be left pointing at nothing.
    const bool checkAll = losesAny(before.floors, after.floors) || losesAny(before.surveys, after.surveys) ||
                          losesAny(before.points, after.points) || losesAny(before.walks, after.walks) ||
                          losesAny(before.zones, after.zones);
    const Project trusted = checkAll ? Project() : before;
    std::optional<std::string> flaw;
    const auto check = [&](auto kind, const char* words) {
        (trusted.*kind).compare(after.*kind, [&](const auto*, const auto* record) {
            if (record && !flaw && !isSound(after, *record)) {
                flaw = words;
            }
        });
    };
    check(&Project::plans, "a plan lacks its floor, size or scale");
    check(&Project::points, "a point lacks its floor");
    check(&Project::walks, "a walk lacks its floor, or its marks or steps are out of order");
    check(&Project::strokes, "a wall lacks its floor or its shape");
    check(&Project::zones, "a zone lacks its floor or its outline");
    check(&Project::links, "a link between floors lacks a floor");
    check(&Project::visits, "a visit lacks its zone");
    check(&Project::scans, "a scan lacks its survey, point, walk or transmitter");
    return flaw;
}

} // namespace waypost
