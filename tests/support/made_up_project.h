#pragma once

#include "core/site/project.h"

namespace waypost::testing {

/// A small project with some of every kind of record, and names that try to pass for code.
Project madeUpProject();

} // namespace waypost::testing
