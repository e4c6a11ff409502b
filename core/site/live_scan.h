#pragma once

#include "core/base/clock.h"
#include "core/site/fingerprints.h"

#include <string>
#include <vector>

namespace waypost {

struct Heard {
    std::string transmitter; ///< its id, such as a lower-case BSSID
    float level = 0;
    std::string label; ///< for people, such as a network's name
};

/// One scan as a scanner delivers it: fresh readings only, and none at all if it heard nothing.
struct LiveScan {
    Timestamp started = 0; ///< nothing in it was heard before this
    Timestamp time = 0;    ///< when it was taken
    std::string device;
    SignalUnit unit = SignalUnit::Dbm;
    bool simulated = false;
    std::vector<Heard> heard;
};

} // namespace waypost
