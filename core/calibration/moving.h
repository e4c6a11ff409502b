#pragma once

#include "core/calibration/visits.h"

#include <map>

namespace waypost {

/// The transmitters that are strong in places too far apart for one that stands still. For each, the
/// radius of the smallest ball about one of its strongest places that holds most of them.
std::map<uint32_t, double> findMoving(std::span<const Visit> visits, size_t transmitterCount);

/// Whether it has both the kind of address and a factory name that phones give their hotspots.
bool looksLikeHotspot(const std::string& transmitter, const std::string& label);

} // namespace waypost
