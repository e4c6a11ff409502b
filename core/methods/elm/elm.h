#pragma once

#include "core/methods/method.h"

namespace waypost {

std::vector<Method> elmMethods();

} // namespace waypost
