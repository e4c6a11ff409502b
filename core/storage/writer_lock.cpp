#include "core/storage/writer_lock.h"

#include "core/base/error.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstring>

namespace waypost {

WriterLock::WriterLock(const Path& path, bool create)
    : m_descriptor(::open(path.c_str(), O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0666))
{
    if (m_descriptor < 0) {
        fail("{}", std::strerror(errno));
    }
    if (::flock(m_descriptor, LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno;
        ::close(m_descriptor);
        fail("{}", cause == EWOULDBLOCK ? "another program has it open for writing" : std::strerror(cause));
    }
}

WriterLock::~WriterLock()
{
    ::close(m_descriptor);
}

} // namespace waypost
