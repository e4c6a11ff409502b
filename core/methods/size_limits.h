#pragma once

#include "core/methods/method.h"

// For Method::limitPassed. A limit stands about where training would outgrow 4 GiB, or take an hour.

namespace waypost {

/// A method takes at most so many of some things, such as "scans".
struct SizeLimit {
    std::string things;
    size_t count = 0;
    size_t most = 0;
    /// Settings whose values multiply the count.
    std::vector<std::string> factors;
};

/// The first that is passed, in words.
std::optional<std::string> firstPassed(const std::vector<SizeLimit>& limits, const Settings& settings);

/// If `set` is past a limit, throws an Error that names it, and methods that have none.
void requireWithinLimits(const Method& method, const TrainingSet& set, const Settings& settings);

} // namespace waypost
