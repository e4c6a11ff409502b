#pragma once

#include "core/storage/project_file.h"

#include <functional>

namespace waypost::cli {

/// Makes the change in one transaction, in a new project if there is none. If anything fails, the project
/// stays as it was, and a new one is not left behind.
void editProject(const Path& path, const std::function<void(Project&)>& change);

/// Saves the project to a new file, never over another, and says what it holds.
void createSimulatedProject(const Path& path, const Project& project);

} // namespace waypost::cli
