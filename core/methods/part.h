#pragma once

#include "core/base/files.h"

#include <cstdint>
#include <memory>

namespace waypost {

constexpr uint64_t mostModelBytes = uint64_t{4} << 30;

/// A file that any number of threads may read at once. It reads the same after another is renamed over it.
class SharedFile {
public:
    /// Throws an Error that gives the cause.
    explicit SharedFile(const Path& path);
    ~SharedFile();
    SharedFile(const SharedFile&) = delete;
    SharedFile& operator=(const SharedFile&) = delete;

    uint64_t size() const { return m_size; }
    /// Throws an Error unless all of the bytes are there.
    std::string read(uint64_t offset, uint64_t size) const;

private:
    int m_descriptor;
    uint64_t m_size = 0;
};

/// One part of a model file: in memory, or still on the disk.
class Part {
public:
    explicit Part(std::string bytes);
    Part(std::shared_ptr<const SharedFile> file, uint64_t offset, uint64_t size, uint64_t checksum);

    uint64_t size() const { return m_size; }
    uint64_t checksum() const { return m_checksum; }
    /// Throws an Error if they fail the checksum.
    std::string bytes() const;

private:
    std::shared_ptr<const SharedFile> m_file;
    uint64_t m_offset = 0;
    uint64_t m_size;
    uint64_t m_checksum;
    std::string m_bytes; ///< if there is no file
};

} // namespace waypost
