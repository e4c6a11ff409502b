#include "core/base/files.h"

#include "core/base/error.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <memory>

namespace waypost {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

bool writeAll(std::FILE* file, std::string_view bytes)
{
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

/// Makes a new name outlast a power cut, on the file systems that can.
void syncFolderOf(const Path& file)
{
    if (const OpenFile folder{std::fopen(std::filesystem::absolute(file).parent_path().c_str(), "re")}) {
        ::fsync(::fileno(folder.get()));
    }
}

} // namespace

std::string readFile(const Path& path, size_t limit)
{
    const OpenFile file(std::fopen(path.c_str(), "rbe"));
    std::string bytes;
    std::error_code noSize; // a pipe has none
    const size_t size = std::filesystem::is_regular_file(path, noSize) ? std::filesystem::file_size(path) : 0;
    while (file && bytes.size() < limit && !std::feof(file.get()) && !std::ferror(file.get())) {
        const size_t have = bytes.size();
        bytes.resize(std::min(limit, std::max(size + 1, 2 * have + 4096)));
        bytes.resize(have + std::fread(&bytes[have], 1, bytes.size() - have, file.get()));
    }
    if (!file || std::ferror(file.get())) {
        fail("Cannot read {}: {}", path.string(), std::strerror(errno));
    }
    return bytes;
}

void writeFile(const Path& path, std::string_view bytes)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    // A descriptor's name may stand for a file that the shell has opened, which is not ours to replace.
    if (fs::is_other(path, ignored) || path.native().starts_with("/dev/std") ||
        path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd") {
        const OpenFile opened(path == "/dev/stdout" ? nullptr : std::fopen(path.c_str(), "abe"));
        if (!writeAll(path == "/dev/stdout" ? stdout : opened.get(), bytes)) {
            fail("Cannot write {}: {}", path.string(), std::strerror(errno));
        }
        return;
    }
    const fs::file_status old = fs::status(path, ignored);
    const Path target = fs::exists(old) ? fs::canonical(path) : path;
    if (fs::exists(old) && ::access(target.c_str(), W_OK) != 0) { // renaming would not ask
        fail("Cannot write {}: {}", path.string(), std::strerror(errno));
    }
    const Path draft = fmt::format("{}.{}.part", target.string(), ::gettid());
    fs::remove(draft, ignored); // a killed program with the same id may have left it
    const OpenFile file(std::fopen(draft.c_str(), "wbxe"));
    if (file && fs::exists(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    if (!writeAll(file.get(), bytes) || ::fsync(::fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        fs::remove(draft, ignored);
        fail("Cannot write {}: {}", path.string(), std::strerror(cause));
    }
    syncFolderOf(target);
}

} // namespace waypost
