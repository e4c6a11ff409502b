#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace waypost {

/// Call this first in `main`. A file takes the lowest free descriptor, so in a program that was started
/// with stderr closed, a project could take its place and have messages written over it.
inline void reserveStandardStreams()
{
    int descriptor = 0;
    do {
        descriptor = ::open("/dev/null", O_RDWR);
    } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    ::close(descriptor);
}

} // namespace waypost
