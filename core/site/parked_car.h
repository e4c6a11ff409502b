#pragma once

#include "core/site/project.h"

namespace waypost {

/// Where "Park here" left the car. It is a setting, not a zone, so no exported model gives it away.
struct ParkedCar {
    Uid floor = Uid::None;
    Metres at;
    std::optional<double> radius; ///< none if the model has none, or the user has put it right
    Timestamp time = 0;
    bool simulated = false;

    bool operator==(const ParkedCar&) const = default;
};

/// None if there is none, or its floor is gone.
std::optional<ParkedCar> parkedCar(const Project& project);
void setParkedCar(Project& project, const std::optional<ParkedCar>& car);

} // namespace waypost
