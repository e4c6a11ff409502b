#include "core/monitoring/anchors.h"

#include <map>

namespace waypost {
namespace {

std::optional<Anchor> anchorNow(const Project& project, Uid id)
{
    if (const Point* point = project.points.find(id)) {
        return Anchor{id, project.floors.at(point->floor).name, point->at, point->z};
    }
    if (const Walk* walk = project.walks.find(id); walk && !walk->marks.empty()) {
        return Anchor{id, project.floors.at(walk->floor).name, walk->marks.front().at, walk->z};
    }
    return std::nullopt;
}

} // namespace

std::vector<Anchor> anchorsOf(const Project& project, std::span<const Floor> floors)
{
    constexpr size_t mostOnFloor = 16;
    std::map<Uid, std::vector<Uid>> byFloor;
    for (const Point& point : project.points) {
        byFloor[point.floor].push_back(point.id);
    }
    for (const Walk& walk : project.walks) {
        byFloor[walk.floor].push_back(walk.id);
    }
    std::vector<Anchor> anchors;
    for (const auto& [floor, ids] : byFloor) {
        for (size_t i = 0; i < ids.size(); i += 1 + ids.size() / mostOnFloor) {
            if (auto anchor = anchorNow(project, ids[i]); anchor && findFloor(floors, anchor->floor)) {
                anchors.push_back(std::move(*anchor));
            }
        }
    }
    return anchors;
}

std::optional<std::string> movedFloor(std::span<const Anchor> anchors, const Project& project)
{
    constexpr double rounding = 1e-3;    // metres
    std::map<std::string, int> balances; // those that have moved, less those that have not
    for (const Anchor& anchor : anchors) {
        if (const auto now = anchorNow(project, anchor.id)) {
            const double gap = std::hypot((now->at - anchor.at).length(), now->z - anchor.z);
            balances[anchor.floor] += now->floor != anchor.floor || gap > rounding ? 1 : -1;
        }
    }
    const auto moved = std::ranges::find_if(balances, [](const auto& floor) { return floor.second > 0; });
    return moved == balances.end() ? std::nullopt : std::optional(moved->first);
}

} // namespace waypost
