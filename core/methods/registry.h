#pragma once

#include "core/methods/method.h"

namespace waypost {

/// Every method, by family. The first is the default: the most accurate there is.
const std::vector<Method>& allMethods();

/// Throws an Error that lists the names there are.
const Method& methodNamed(std::string_view name);

} // namespace waypost
