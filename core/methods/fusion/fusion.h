#pragma once

#include "core/methods/method.h"

namespace waypost {

/// `fusion`, and `field`, which is its first member alone. docs/fusion.md describes them.
std::vector<Method> fusionMethods();

} // namespace waypost
