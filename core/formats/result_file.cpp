#include "core/formats/result_file.h"

#include "core/storage/project_file.h"

namespace waypost {

void requireNoProjectAt(const Path& path)
{
    if (ProjectFile::isDatabase(path)) {
        fail("{} is a project or another database, and is not written over: give another name",
             path.string());
    }
}

void writeResult(const Path& path, std::string_view bytes)
{
    requireNoProjectAt(path);
    writeFile(path, bytes);
}

} // namespace waypost
