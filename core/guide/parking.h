#pragma once

#include "core/methods/model.h"
#include "core/site/parked_car.h"

namespace waypost {

/// The car where the device rests. `floors` are those that the fix indexes. Throws an Error if it has no
/// position.
ParkedCar carAt(const Fix& resting, std::span<const Floor> floors, Timestamp time, bool simulated);

/// The car of whoever took the table's last scan. If no scan has a time, all count as taken just now.
ParkedCar carAfter(ScanTable table, const Model& model, const Venue& venue);

/// The car where the user says that it really stands.
ParkedCar correctedCar(const ParkedCar& car, Uid floor, Metres at);

/// Null if no bay is within 10 m.
const Zone* nearestBay(const Project& project, const ParkedCar& car);

} // namespace waypost
