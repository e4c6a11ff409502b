#pragma once

#include "core/base/files.h"
#include "ui/widgets/theme.h"

#include <vector>

// What the window remembers for its user, apart from any project.

namespace waypost::ui {

/// Latest first; only those that still exist.
std::vector<Path> recentProjects();
void addRecentProject(const Path& path);

Theme preferredTheme();
void setPreferredTheme(Theme theme);

/// Where the user's own copy of a sample is kept, so that their changes to it last.
Path samplePath(const std::string& name);

} // namespace waypost::ui
