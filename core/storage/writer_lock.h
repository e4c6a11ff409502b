#pragma once

#include "core/base/files.h"

namespace waypost {

/// Makes this program a project's only writer. The lock is on the file itself, so nothing lies beside
/// the project, and the system frees it however the program ends.
class WriterLock {
public:
    /// Creates the file, empty, if `create` and there is none. Throws if it is taken or cannot be written.
    WriterLock(const Path& path, bool create);
    ~WriterLock();
    WriterLock(const WriterLock&) = delete;
    WriterLock& operator=(const WriterLock&) = delete;

private:
    int m_descriptor;
};

} // namespace waypost
