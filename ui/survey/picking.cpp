#include "ui/survey/picking.h"

namespace waypost::ui {

std::optional<Metres> Pick::spotIn(const Project& project) const
{
    if (const Point* found = project.points.find(point)) {
        return found->at;
    }
    const Walk* found = project.walks.find(walk);
    return found && mark < found->marks.size() ? std::optional(found->marks[mark].at) : std::nullopt;
}

Pick pickAt(const Project& project, const Pointer& pointer)
{
    Pick nearest;
    double reach = pointer.reach();
    const auto consider = [&](const auto& owner, Metres spot, const Pick& pick) {
        const double apart = (spot - pointer.at).length();
        if (apart <= reach && owner.floor == pointer.view.floor.id && pointer.view.showsHeight(owner.z)) {
            reach = apart;
            nearest = pick;
        }
    };
    for (const Walk& walk : project.walks) {
        for (size_t mark = 0; mark < walk.marks.size(); ++mark) {
            consider(walk, walk.marks[mark].at, {.walk = walk.id, .mark = mark});
        }
    }
    for (const Point& point : project.points) {
        consider(point, point.at, {.point = point.id});
    }
    return nearest;
}

} // namespace waypost::ui
