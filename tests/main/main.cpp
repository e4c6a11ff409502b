#include "tests/support/seclusion.h"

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
    waypost::testing::seclude(home);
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
