#include "core/site/parked_car.h"

#include <sstream>

namespace waypost {
namespace {

const char* const parkedCarKey = "parked-car";

} // namespace

std::optional<ParkedCar> parkedCar(const Project& project)
{
    std::istringstream text(project.setting(parkedCarKey).value_or(""));
    text.imbue(std::locale::classic());
    ParkedCar car;
    long long floor = 0;
    double radius = 0;
    text >> floor >> car.at.x >> car.at.y >> radius >> car.time >> car.simulated;
    car.floor = Uid{floor};
    car.radius = radius > 0 ? std::optional(radius) : std::nullopt;
    return text && project.floors.contains(car.floor) && isWithinReach(car.at) ? std::optional(car)
                                                                               : std::nullopt;
}

void setParkedCar(Project& project, const std::optional<ParkedCar>& car)
{
    if (car) {
        project.setSetting(parkedCarKey,
                           fmt::format("{} {} {} {} {} {:d}", static_cast<long long>(car->floor), car->at.x,
                                       car->at.y, car->radius.value_or(0), car->time, car->simulated));
    } else {
        project.settings.erase(uidOfName(parkedCarKey));
    }
}

} // namespace waypost
