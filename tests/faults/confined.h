#pragma once

#include "tests/support/testing.h"

namespace waypost::testing {

/// Runs waypost-cli in `folder` with 512 MiB of memory and 10 s of processor time, and with no right to
/// ignore permissions. The command's words are separated by spaces.
CliResult runConfined(const Path& folder, const QString& command);

} // namespace waypost::testing

/// The command fails by itself, not by a signal, and its message contains `words`.
#define VERIFY_REFUSED(result, words)                                                                        \
    do {                                                                                                     \
        const waypost::testing::CliResult refusal = (result);                                                \
        QVERIFY2(refusal.exitCode == 1 && refusal.err.contains(words),                                       \
                 qPrintable(QString("it gave %1: %2").arg(refusal.exitCode).arg(refusal.err)));              \
    } while (false)
