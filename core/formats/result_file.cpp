#include "core/formats/result_file.h"

#include "core/storage/project_file.h"

namespace waypost {

void writeResult(const Path& path, std::string_view bytes)
{
    if (ProjectFile::isDatabase(path)) {
        fail("{} is a project or another database, and is not written over: give another name",
             path.string());
    }
    writeFile(path, bytes);
}

} // namespace waypost
