#pragma once

#include "core/base/error.h"
#include "core/base/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <functional>

namespace waypost::testing {

using MakeSuite = QObject* (*)();
bool enrol(MakeSuite make);

Path sourceFolder();

/// A file or folder of the public surveys, which lie in $WAYPOST_DATA or else in ../shared/data.
Path publicData(const Path& relative = {});

/// The message of the Error that `work` throws, or "" if it throws none.
QString errorOf(const std::function<void()>& work);

/// Runs waypost-cli to its end.
struct CliResult {
    int exitCode = 0;
    QString out;
    QString err;
};
CliResult runCli(const std::vector<std::string>& arguments);
Path cliProgram();

/// A folder that lasts as long as this object.
class Scratch {
public:
    Path operator/(const Path& name) const { return m_folder.path().toStdString() / name; }

private:
    QTemporaryDir m_folder;
};

} // namespace waypost::testing

/// Adds a Qt Test class to its folder's test program.
#define WAYPOST_SUITE(Suite)                                                                                 \
    static const bool enrolled##Suite = waypost::testing::enrol([]() -> QObject* { return new (Suite); });

#define REQUIRE_PUBLIC_DATA()                                                                                \
    if (!std::filesystem::exists(waypost::testing::publicData())) {                                          \
        QSKIP("The public surveys are absent: set WAYPOST_DATA");                                            \
    }

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double actualValue = (actual);                                                                 \
        const double expectedValue = (expected);                                                             \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                       \
                 fmt::format("{} is {}, not {}", #actual, actualValue, expectedValue).c_str());              \
    } while (false)

/// `statement` throws an Error whose message contains `words`.
#define VERIFY_FAILS(statement, words)                                                                       \
    do {                                                                                                     \
        const QString failure = waypost::testing::errorOf([&] { statement; });                               \
        QVERIFY2(failure.contains(words), qPrintable("the error was \"" + failure + '"'));                   \
    } while (false)
