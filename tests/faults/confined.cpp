#include "tests/faults/confined.h"

#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace waypost::testing {
namespace {

void confineThisProcess()
{
    ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); // only root has it to lose
#ifndef WAYPOST_SANITIZED                       // a sanitizer reserves terabytes, and is slow
    for (const auto& [resource, most] : {std::pair(RLIMIT_DATA, rlim_t{512} << 20), {RLIMIT_CPU, 10}}) {
        const rlimit limit{most, most};
        ::setrlimit(resource, &limit);
    }
#endif
}

} // namespace

CliResult runConfined(const Path& folder, const QString& command)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OPENBLAS_NUM_THREADS", "1"); // or it reserves 128 MiB a core
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.c_str());
    process.setChildProcessModifier(confineThisProcess);
    process.start(cliProgram().c_str(), command.split(' '));
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace waypost::testing
