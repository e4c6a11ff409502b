#pragma once

#include "tests/support/testing.h"

#include <sched.h>
#include <sys/mount.h>

#include <fstream>

namespace waypost::testing {

/// Set before main() starts any thread, as only later threads and children see this program's mounts.
inline const bool hasOwnMounts =
    ::unshare(CLONE_NEWNS) == 0 && ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0;

/// A real file system of 4 MiB, which no other program sees.
class SmallDisk {
public:
    SmallDisk() { mountWith(0); }
    ~SmallDisk() { ::umount2((m_folder / "").c_str(), MNT_DETACH); }

    Path operator/(const Path& name) const { return m_folder / name; }

    void fill() const
    {
        for (std::ofstream ballast(m_folder / "ballast"); ballast;) {
            ballast << std::string(4096, 'x') << std::flush;
        }
    }

    void makeRoom() const { std::filesystem::remove(m_folder / "ballast"); }
    void makeReadOnly() const { mountWith(MS_REMOUNT | MS_RDONLY); }

private:
    void mountWith(unsigned long flags) const
    {
        if (!hasOwnMounts || ::mount("tmpfs", (m_folder / "").c_str(), "tmpfs", flags, "size=4m") != 0) {
            fail("Cannot mount a small disk");
        }
    }

    Scratch m_folder;
};

} // namespace waypost::testing

#define REQUIRE_SMALL_DISK()                                                                                 \
    if (!waypost::testing::hasOwnMounts) {                                                                   \
        QSKIP("This user may not mount a small disk: run the test under `unshare -r`");                      \
    }
