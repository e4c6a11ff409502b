#include "app/cli/project_edit.h"

namespace waypost::cli {

void editProject(const Path& path, const std::function<void(Project&)>& change)
{
    std::error_code ignored;
    const bool isNew = !std::filesystem::exists(path, ignored);
    ProjectFile file(path, ProjectFile::Access::Create);
    const Project before = file.load();
    try {
        Project after = before;
        change(after);
        file.save(before, after);
    } catch (...) {
        if (isNew && before.floors.empty() && before.scans.empty()) {
            std::filesystem::remove(path, ignored);
        }
        throw;
    }
}

void createSimulatedProject(const Path& path, const Project& project)
{
    if (std::filesystem::exists(path) && !std::filesystem::is_empty(path)) {
        fail("{} already exists. A simulated site needs a new file", path.string());
    }
    editProject(path, [&](Project& empty) { empty = project; });
    fmt::print("{}: {} simulated scans on {} points\n", path.string(), project.scans.size(),
               project.points.size());
}

} // namespace waypost::cli
