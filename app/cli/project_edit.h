#pragma once

#include "core/storage/project_file.h"

#include <functional>

namespace waypost::cli {

using ProjectChange = std::function<void(Project&)>;

/// Makes the change in one transaction. If anything fails, the project stays as it was.
void editProject(const Path& path, const ProjectChange& change);

/// The same, in a new project if there is none. If the change fails, that is not left behind.
void editOrStartProject(const Path& path, const ProjectChange& change);

/// Saves the project to a new file, never over another, and says what it holds.
void createSimulatedProject(const Path& path, const Project& project);

} // namespace waypost::cli
