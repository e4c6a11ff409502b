#include "tests/support/testing.h"

#include <QProcess>

namespace waypost::testing {

Path sourceFolder()
{
    return SOURCE_FOLDER;
}

Path publicData(const Path& relative)
{
    const QByteArray given = qgetenv("WAYPOST_DATA");
    return (given.isEmpty() ? sourceFolder().parent_path() / "shared/data" : Path(given.toStdString())) /
           relative;
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

Path cliProgram()
{
    return PROGRAM_FOLDER "/waypost-cli";
}

CliResult runCli(const std::vector<std::string>& arguments)
{
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    QProcess process;
    process.start(cliProgram().c_str(), words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace waypost::testing
