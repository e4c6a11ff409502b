#pragma once

#include "core/base/random.h"
#include "core/site/scan_table.h"

#include <fmt/core.h>

namespace waypost::testing {

/// Points 2 m apart, `columns` by 6, each with three noisy scans of eight transmitters.
inline ScanTable gridSurvey(int columns = 8)
{
    ScanTable table{.floors = {{.name = "0"}}, .surveys = {{.name = "grid"}}};
    Random random(7);
    for (int scan = 0; scan < columns * 6 * 3; ++scan) {
        const int column = scan / 18;
        const int row = scan / 3 % 6;
        const Position at{2.0 * column, 2.0 * row};
        std::vector<Reading> readings;
        for (int number = 0; number < 8; ++number) {
            const Position from{5.0 * (number % 4), number < 4 ? -1.0 : 11.0, 2};
            const double level = -35 - 30 * std::log10(distance(at, from)) + random.normal(0, 1);
            readings.push_back(
                {table.transmitters.intern(fmt::format("ap{}", number)), static_cast<float>(level)});
        }
        table.append({at}, readings);
    }
    return table;
}

} // namespace waypost::testing
