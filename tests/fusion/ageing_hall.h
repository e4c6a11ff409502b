#pragma once

#include "core/site/project_scans.h"
#include "tests/fusion/hall.h"

namespace waypost::testing {

constexpr Timestamp oneDay = 86'400'000;
constexpr Timestamp newYear2024 = 1'704'067'200'000; // a Monday

inline ScanTable takenOn(int day, const std::string& name, ScanTable table)
{
    table.surveys[0].name = name;
    for (Scan& scan : table.scans) {
        scan.time = newYear2024 + day * oneDay + oneDay / 2;
    }
    return table;
}

/// A survey in January and a check in February. By March the six westmost transmitters have been replaced,
/// and t20 is turned down by 15 dB; there is a crowd, and another check.
inline ScanTable ageingHall()
{
    Hall hall;
    ScanTable table = takenOn(0, "first", hall.survey());
    table.append(takenOn(35, "quiet", hall.scans(200, {.test = true})));
    for (size_t number = 0; number < 6; ++number) {
        hall.site.transmitters[number].id += "-new";
    }
    hall.site.transmitters[20].power -= 15;
    table.append(takenOn(70, "crowd", hall.crowd(400)));
    table.append(takenOn(70, "check", hall.scans(200, {.test = true})));
    return table;
}

} // namespace waypost::testing
