#include "core/guide/parking.h"

#include "core/guide/follower.h"
#include "core/site/bays.h"
#include "core/site/polygon.h"

namespace waypost {

ParkedCar carAt(const Fix& resting, std::span<const Floor> floors, Timestamp time, bool simulated)
{
    if (!resting.hasPosition()) {
        fail("There is no position to park at: the last scans heard no transmitter that the model knows");
    }
    return {floors[resting.position.floor].id, resting.position.xy(), resting.radius, time, simulated};
}

ParkedCar carAfter(ScanTable table, const Model& model, const Venue& venue)
{
    requireSameUnit(model.description().frame.unit, table.unit);
    if (std::ranges::none_of(table.scans, [](const Scan& scan) { return scan.time.has_value(); })) {
        for (Timestamp time = currentTime() - std::ssize(table.scans); Scan & scan : table.scans) {
            scan.time = ++time;
        }
    }
    const auto last = std::ranges::max_element(table.scans, {}, &Scan::time);
    Follower follower({}, false, model.withVenue(venue), venue.floors);
    for (const Journey& journey : journeysOf(table)) {
        if (std::ranges::count(journey, last - table.scans.begin()) > 0) {
            for (const Sensed& sensed : sensedOn(table, journey)) {
                follower.push(sensed);
            }
        }
    }
    return carAt(follower.restingFix(), venue.floors, follower.dot().time,
                 table.isSimulated() || model.description().simulated);
}

ParkedCar correctedCar(const ParkedCar& car, Uid floor, Metres at)
{
    return {floor, at, std::nullopt, car.time, car.simulated};
}

const Zone* nearestBay(const Project& project, const ParkedCar& car)
{
    const Zone* nearest = nullptr;
    double reach = 10;
    for (const Zone& zone : project.zones) {
        if (zone.floor == car.floor && isBay(zone.category)) {
            if (const double gap = signedDistance(zone.outline, car.at); gap < reach) {
                nearest = &zone;
                reach = gap;
            }
        }
    }
    return nearest;
}

} // namespace waypost
