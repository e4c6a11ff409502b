#pragma once

#include "core/base/files.h"

namespace waypost {

void requireNoProjectAt(const Path& path);

/// As `writeFile`, but a slip of the hand does not put a table, a model or a report in place of a project.
void writeResult(const Path& path, std::string_view bytes);

} // namespace waypost
