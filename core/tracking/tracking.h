#pragma once

#include "core/methods/model.h"

#include <array>

namespace waypost {

enum class Tracking : uint8_t {
    Off,    ///< each scan alone
    Live,   ///< from the past alone: what a Tracker gives
    Smooth, ///< from the whole walk
};

constexpr std::array<std::string_view, 3> trackingNames{"off", "live", "smooth"};

/// One fix a scan, in the table's order, on all cores.
std::vector<Fix> track(const Model& model, const ScanTable& table, Tracking tracking, const Task& task = {});

} // namespace waypost
