#pragma once

#include "core/site/scan_table.h"

namespace waypost {

/// In order, the numbers of the transmitters that some scan heard. A table may list others.
inline std::vector<uint32_t> heardTransmitters(const ScanTable& table)
{
    std::vector<bool> isHeard(table.transmitters.size());
    for (const Reading& reading : table.fingerprints.readings()) {
        isHeard[reading.transmitter] = true;
    }
    std::vector<uint32_t> heard;
    for (uint32_t number = 0; number < isHeard.size(); ++number) {
        if (isHeard[number]) {
            heard.push_back(number);
        }
    }
    return heard;
}

} // namespace waypost
