#pragma once

#include "tests/support/testing.h"

namespace waypost::testing {

/// Keeps this process and its children off the user's settings, screen and radios. Call it before making
/// the application.
inline void seclude(const Scratch& home)
{
    qputenv("XDG_CONFIG_HOME", (home / "config").c_str());
    qputenv("XDG_DATA_HOME", (home / "data").c_str());
    qputenv("XDG_RUNTIME_DIR", (home / "").c_str());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", ("unix:path=" + (home / "no-bus").string()).c_str());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("WAYPOST_TEST_PLATFORM", "offscreen").toUtf8());
}

} // namespace waypost::testing
