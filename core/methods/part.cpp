#include "core/methods/part.h"

#include "core/base/hash.h"
#include "core/base/packing.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace waypost {

// O_NONBLOCK, because opening a pipe would otherwise wait for a writer.
SharedFile::SharedFile(const Path& path)
    : m_descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK))
{
    if (m_descriptor < 0) {
        fail("{}", std::strerror(errno));
    }
    struct stat status{};
    if (::fstat(m_descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        ::close(m_descriptor);
        fail("it is not an ordinary file");
    }
    m_size = status.st_size;
}

SharedFile::~SharedFile()
{
    ::close(m_descriptor);
}

std::string SharedFile::read(uint64_t offset, uint64_t size) const
{
    packing::require(offset <= m_size && size <= m_size - offset);
    std::string bytes(size, '\0');
    for (size_t done = 0; done < size;) {
        const ssize_t count =
            ::pread(m_descriptor, &bytes[done], size - done, static_cast<off_t>(offset + done));
        if (count < 0) {
            fail("{}", std::strerror(errno));
        }
        packing::require(count > 0);
        done += count;
    }
    return bytes;
}

Part::Part(std::string bytes) : m_size(bytes.size()), m_checksum(stableHash(bytes)), m_bytes(std::move(bytes))
{
}

Part::Part(std::shared_ptr<const SharedFile> file, uint64_t offset, uint64_t size, uint64_t checksum)
    : m_file(std::move(file)), m_offset(offset), m_size(size), m_checksum(checksum)
{
}

std::string Part::bytes() const
{
    if (!m_file) {
        return m_bytes;
    }
    std::string bytes = m_file->read(m_offset, m_size);
    packing::require(stableHash(bytes) == m_checksum);
    return bytes;
}

} // namespace waypost
