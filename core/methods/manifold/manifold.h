#pragma once

#include "core/methods/method.h"

// Methods that learn the shape of the signal space from a graph of all scans, labelled or not.

namespace waypost {

constexpr const char* manifoldFamily = "Graphs and manifolds";

Method laprlsMethod();
Method lpccaMethod();
Method colocalizationMethod();

} // namespace waypost
