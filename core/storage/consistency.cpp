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
    return walk.marks.empty() ||
           (project.floors.contains(walk.floor) && std::ranges::is_sorted(walk.marks, {}, &Mark::time));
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
                          losesAny(before.points, after.points) || losesAny(before.walks, after.walks);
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
    check(&Project::walks, "a walk lacks its floor, or its marks are out of order");
    check(&Project::scans, "a scan lacks its survey, point, walk or transmitter");
    return flaw;
}

} // namespace waypost
