#pragma once

#include "core/site/project.h"

namespace waypost {

/// The first record of `after` that refers to something missing, in words. `before` is known to be
/// sound, so that adding to a large project costs little.
std::optional<std::string> findInconsistency(const Project& before, const Project& after);

} // namespace waypost
