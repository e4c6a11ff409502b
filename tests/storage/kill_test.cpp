#include "core/base/random.h"
#include "core/formats/plain_table.h"
#include "core/monitoring/versions.h"
#include "core/workspace/recorder.h"
#include "tests/support/testing.h"
#include "tests/support/toy_site.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <SQLiteCpp/Database.h>
#include <unistd.h>

using namespace waypost;

/// Kills programs at random moments. What they had acknowledged must be there, and each write whole or
/// absent. $WAYPOST_KILLS is the number of kills in all.
class KillTest : public QObject {
    Q_OBJECT

    using Access = ProjectFile::Access;

    static constexpr auto recordingVariable = "WAYPOST_RECORD_TO";

    static int killsOfEachKind()
    {
        constexpr int kinds = 5;
        return qEnvironmentVariable("WAYPOST_KILLS", "30").toInt() / kinds;
    }

    /// Walks for ever, and prints a bell for each scan that the recorder counts.
    [[noreturn]] static void recordUntilKilled(const Path& path)
    {
        Workspace workspace({path, Access::Write});
        ScannerSet scanners;
        Recorder recorder(workspace, scanners);
        recorder.markWalk(workspace.project().floors.begin()->id, {0, 0});
        for (int i = 0;; ++i) {
            const LiveScan scan{
                .started = currentTime(), .time = currentTime(), .heard = {{std::to_string(i), -50}}};
            if (recorder.offer(scan) != Recorder::Outcome::Stored || ::write(STDOUT_FILENO, "\a", 1) != 1) {
                ::_exit(1);
            }
        }
    }

    static std::string integrityOf(const Path& project)
    {
        return SQLite::Database(project).execAndGet("PRAGMA integrity_check").getString();
    }

    /// All that the commands below can change.
    static std::string contentsOf(const Path& path)
    {
        if (path.extension() == ".wpm") {
            return readFile(path);
        }
        const ProjectFile file(path, Access::Write);
        const size_t versions = modelVersions(file).size();
        return plainTable(file.load()) + modelOfVersion(file, versions) + integrityOf(path);
    }

    /// Whether a journal or a draft lies beside the folder's one file.
    static bool isMidWrite(const Path& folder)
    {
        return std::distance(std::filesystem::directory_iterator(folder), {}) > 1;
    }

    /// A fresh copy of the project or the model, alone in its folder.
    Path victim(const Path& original) const
    {
        std::filesystem::remove_all(m_scratch / "victim");
        std::filesystem::create_directory(m_scratch / "victim");
        std::filesystem::copy(m_scratch / original, m_scratch / "victim");
        return m_scratch / "victim" / original;
    }

    void start(QProcess& process, const QString& command) const
    {
        process.setWorkingDirectory((m_scratch / "victim").c_str());
        process.start(testing::cliProgram().c_str(), command.split(' '));
    }

    testing::Scratch m_scratch;
    Random m_random{1};

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(recordingVariable)) {
            recordUntilKilled(qgetenv(recordingVariable).toStdString());
        }
        const std::string site = m_scratch / "site.waypost";
        for (uint64_t seed = 0; const char* name : {"first.csv", "second.csv", "third.csv"}) {
            writeFile(m_scratch / name, plainTable(testing::ToySite{.side = 12}.survey(++seed)));
        }
        for (const std::vector<std::string>& command :
             {std::vector<std::string>{"import", site, m_scratch / "first.csv"},
              {"models", site, "--train", "--method", "oselm", "--set", "nodes=50", "-o",
               m_scratch / "site.wpm"},
              {"import", site, m_scratch / "second.csv"},
              {"import", m_scratch / "theirs.waypost", m_scratch / "third.csv"}}) {
            QCOMPARE(testing::runCli(command).exitCode, 0);
        }
    }

    void aRecordingKeepsEachScanThatItCounted()
    {
        const Path path = victim("site.waypost");
        size_t held = ProjectFile(path, Access::Read).load().scans.size();
        int midWrite = 0;
        for (int kill = 0; kill < killsOfEachKind(); ++kill) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(recordingVariable, path.c_str());
            environment.insert("TMPDIR", (m_scratch / "").c_str()); // it cannot tidy up after itself
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationFilePath(), {"KillTest"});
            QByteArray output;
            while (!output.contains('\a')) {
                QVERIFY2(process.waitForReadyRead(-1), output);
                output += process.readAll();
            }
            QThread::usleep(m_random.below(20'000));
            process.kill();
            process.waitForFinished(-1);
            midWrite += isMidWrite(path.parent_path()) ? 1 : 0;
            const size_t counted = (output + process.readAll()).count('\a');
            const size_t added = ProjectFile(path, Access::Read).load().scans.size() - held;
            QVERIFY(added == counted || added == counted + 1);
            QCOMPARE(integrityOf(path), "ok");
            held += added;
        }
        qInfo("%d kills, %d of them within a write", killsOfEachKind(), midWrite);
    }

    void aCommandIsDoneWhollyOrNotAtAll_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::newRow("import") << "site.waypost" << "import site.waypost ../third.csv";
        QTest::newRow("merge") << "site.waypost" << "import site.waypost ../theirs.waypost";
        QTest::newRow("update in a project") << "site.waypost" << "models site.waypost --update";
        QTest::newRow("update of a file") << "site.wpm" << "update site.wpm ../third.csv -o site.wpm";
    }

    void aCommandIsDoneWhollyOrNotAtAll()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, command);
        const Path path = victim(file.toStdString());
        const std::string before = contentsOf(path);
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        start(process, command);
        QVERIFY2(process.waitForFinished(-1) && process.exitCode() == 0, process.readAllStandardError());
        const auto wholeRun = static_cast<uint32_t>(clock.nsecsElapsed() / 1000);
        const std::string after = contentsOf(path);
        QVERIFY(after != before);

        int midWrite = 0;
        for (int kills = 0, tries = 0; kills < killsOfEachKind(); ++tries) {
            victim(file.toStdString());
            start(process, command);
            // The write is a small part of a run, so most tries wait for it to begin.
            const bool aimed = tries % 3 != 0;
            while (aimed && !isMidWrite(path.parent_path()) && process.state() != QProcess::NotRunning) {
                process.waitForFinished(0);
            }
            QThread::usleep(m_random.below(aimed ? 3000 : wholeRun));
            process.kill();
            process.waitForFinished(-1);
            const bool killed = process.exitStatus() == QProcess::CrashExit;
            kills += killed ? 1 : 0;
            midWrite += isMidWrite(path.parent_path()) ? 1 : 0;
            const bool acknowledged = !killed || !process.readAllStandardOutput().isEmpty();
            const std::string found = contentsOf(path);
            QVERIFY(found == after || (found == before && !acknowledged));
        }
        qInfo("%d kills, %d of them within a write", killsOfEachKind(), midWrite);
    }
};

WAYPOST_SUITE(KillTest)
#include "kill_test.moc"
