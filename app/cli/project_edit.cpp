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

} // namespace waypost::cli
