#pragma once

#include "core/base/files.h"
#include "core/base/task.h"

#include <vector>

namespace waypost {

/// The most that one source may hold, in bytes once unpacked and in files.
constexpr size_t mostSourceBytes = size_t{4} << 30;
constexpr size_t mostSourceFiles = 100'000;
constexpr int deepestArchive = 4; ///< a .tar.gz counts twice
/// Past `freeExpansionBytes`, an archive may unpack to this many times its size. Surveys reach a few hundred.
constexpr size_t mostExpansion = 1000;
constexpr size_t freeExpansionBytes = size_t{64} << 20;

struct NamedFile {
    Path name; ///< the path on disk; within an archive, that path and then the member's
    std::string bytes;
};

/// The file itself, or the files in a folder, a zip, a tar or a compressed file, in order of name.
/// Hidden files are left out. A workbook stays whole.
std::vector<NamedFile> unpackFiles(const Path& path, const Task& task = {});

/// The members of an archive in memory. None if it is not one.
std::vector<NamedFile> unpackArchive(const NamedFile& archive, const Task& task = {});

bool isWorkbook(const Path& name);

} // namespace waypost
