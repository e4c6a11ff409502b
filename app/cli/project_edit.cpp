#include "app/cli/project_edit.h"

#include "core/base/plural.h"

namespace waypost::cli {

namespace {

void saveChange(ProjectFile& file, const Project& before, const ProjectChange& change)
{
    Project after = before;
    change(after);
    file.save(before, after);
}

} // namespace

void editProject(const Path& path, const ProjectChange& change)
{
    ProjectFile file(path, ProjectFile::Access::Write);
    saveChange(file, file.load(), change);
}

void editOrStartProject(const Path& path, const ProjectChange& change)
{
    std::error_code ignored;
    const bool isNew = !std::filesystem::exists(path, ignored);
    ProjectFile file(path, ProjectFile::Access::Create);
    const Project before = file.load();
    try {
        saveChange(file, before, change);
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
    editOrStartProject(path, [&](Project& empty) { empty = project; });
    fmt::print("{}: {} on {}\n", path.string(), counted(project.scans.size(), "simulated scan"),
               counted(project.points.size(), "point"));
}

} // namespace waypost::cli
