#include "core/plans/floors.h"

#include "core/base/text.h"

namespace waypost {

Uid addFloor(Project& project, std::string name)
{
    const std::vector<Floor> floors = project.floorsByHeight();
    for (size_t number = floors.size(); name.empty(); ++number) {
        name = project.floorNamed(std::to_string(number)) ? "" : std::to_string(number);
    }
    const Uid floor = project.floors.put({.z = floors.empty() ? 0 : floors.back().z + defaultStoreyHeight});
    renameFloor(project, floor, name);
    return floor;
}

void renameFloor(Project& project, Uid floor, std::string_view name)
{
    name = trimmed(name);
    if (name.empty()) {
        fail("A floor needs a name");
    }
    if (const Floor* namesake = project.floorNamed(name); namesake && namesake->id != floor) {
        fail("There is a floor called \"{}\" already", name);
    }
    project.floors.modify(floor, [&](Floor& record) { record.name = name; });
}

void setFloorHeight(Project& project, Uid floor, double z)
{
    constexpr double highest = 10'000;
    if (!(std::abs(z) <= highest)) {
        fail("The floor's height is {} m, but must be from -{} to {}", z, highest, highest);
    }
    const double old = project.floors.at(floor).z;
    const auto isOnFloor = [floor](const auto& record) { return record.floor == floor; };
    const auto lift = [&](auto& record) { record.z = z + (record.z - old); };
    project.floors.modify(floor, lift);
    project.points.modifyIf(isOnFloor, lift);
    project.walks.modifyIf(isOnFloor, lift);
}

} // namespace waypost
