#pragma once

#include "core/methods/method.h"

namespace waypost {

std::vector<Method> knnMethods();

} // namespace waypost
