#include "core/base/random.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"
#include "tests/support/made_up_project.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/Database.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace waypost;

/// Kills a writer at random moments. What it had acknowledged must be there, and each write whole or absent.
class KillTest : public QObject {
    Q_OBJECT

    /// Writes `batch` scans at a time, and one byte to `pipe` after each commit.
    [[noreturn]] static void writeUntilKilled(const Path& path, size_t batch, int pipe)
    {
        try {
            ProjectFile file(path, ProjectFile::Access::Write);
            Project project = file.load();
            do {
                const Project before = project;
                for (size_t i = 0; i < batch; ++i) {
                    // Forked writers would all count on from the same newUid().
                    const Uid id{static_cast<long long>(project.scans.size())};
                    addScan(project, {.heard = {{"aa:bb", -50}}},
                            {.id = id, .survey = project.surveys.begin()->id});
                }
                file.save(before, project);
            } while (::write(pipe, ".", 1) == 1);
        } catch (const Error& error) {
            qWarning("%s", error.what());
        }
        ::_exit(1);
    }

    /// The number of commits that the writer acknowledged.
    static size_t killAWriter(const Path& path, size_t batch, unsigned microseconds)
    {
        std::array<int, 2> pipe{};
        const pid_t writer = ::pipe(pipe.data()) == 0 ? ::fork() : -1;
        if (writer < 0) {
            fail("Cannot start a writer");
        }
        if (writer == 0) {
            writeUntilKilled(path, batch, pipe[1]);
        }
        ::close(pipe[1]);
        char dot = 0;
        size_t commits = ::read(pipe[0], &dot, 1);
        ::usleep(microseconds);
        ::kill(writer, SIGKILL);
        ::waitpid(writer, nullptr, 0);
        while (::read(pipe[0], &dot, 1) == 1) {
            ++commits;
        }
        ::close(pipe[0]);
        return commits;
    }

private slots:
    void losesNothingAcknowledged()
    {
        const testing::Scratch scratch;
        const Path path = scratch / "killed.waypost";
        const Project start = testing::madeUpProject();
        ProjectFile(path, ProjectFile::Access::Create).save({}, start);
        size_t held = start.scans.size();
        Random random(1);
        for (int kill = 0; kill < 30; ++kill) {
            const size_t batch = kill % 2 == 0 ? 1 : 300;
            const size_t commits = killAWriter(path, batch, random.below(20'000));
            const size_t added = ProjectFile(path, ProjectFile::Access::Read).load().scans.size() - held;
            QVERIFY(commits > 0);
            QVERIFY(added == commits * batch || added == (commits + 1) * batch);
            held += added;
        }
        QCOMPARE(SQLite::Database(path).execAndGet("PRAGMA integrity_check").getString(), "ok");
    }
};

WAYPOST_SUITE(KillTest)
#include "kill_test.moc"
