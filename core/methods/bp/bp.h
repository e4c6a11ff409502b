#pragma once

#include "core/methods/method.h"

namespace waypost {

std::vector<Method> bpMethods();

} // namespace waypost
