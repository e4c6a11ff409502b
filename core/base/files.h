#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace waypost {

using Path = std::filesystem::path;

/// The file's first `limit` bytes, or all of it. Throws an Error that names the file and the cause.
std::string readFile(const Path& path, size_t limit = std::string::npos);

/// Writes all of `bytes` or leaves `path` as it was. A pipe, a device or a descriptor is written in place.
void writeFile(const Path& path, std::string_view bytes);

} // namespace waypost
