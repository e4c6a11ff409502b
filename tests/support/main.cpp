#include "tests/support/testing.h"

#include <QApplication>

#include <memory>

namespace waypost::testing {
namespace {

std::vector<MakeSuite>& suites()
{
    static std::vector<MakeSuite> all;
    return all;
}

} // namespace

bool enrol(MakeSuite make)
{
    suites().push_back(make);
    return true;
}

} // namespace waypost::testing

/// test-<folder> [SUITE [Qt Test's arguments]]
int main(int argc, char** argv)
{
    const waypost::testing::Scratch home;
    qputenv("XDG_CONFIG_HOME", (home / "config").c_str());
    qputenv("XDG_DATA_HOME", (home / "data").c_str());
    qputenv("XDG_RUNTIME_DIR", (home / "").c_str());
    // No test may reach this computer's own radios or power manager.
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", ("unix:path=" + (home / "no-bus").string()).c_str());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("WAYPOST_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1").toUtf8());
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    arguments << "-nocrashhandler"; // Qt's handler can loop for ever after a stack overflow
    int run = 0;
    int failures = 0;
    for (const auto make : waypost::testing::suites()) {
        const std::unique_ptr<QObject> suite(make());
        if (wanted.isEmpty() || QString(suite->metaObject()->className()).endsWith(wanted)) {
            failures += QTest::qExec(suite.get(), arguments);
            ++run;
        }
    }
    return run == 0 || failures > 0 ? 1 : 0;
}
