#include "core/site/project_scans.h"
#include "core/site/survey_edits.h"
#include "core/storage/project_file.h"
#include "tests/support/made_up_project.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include <csignal>

using namespace waypost;
using Access = ProjectFile::Access;

class ProjectFileTest : public QObject {
    Q_OBJECT

    Path savedProject()
    {
        Path path = m_scratch / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile(path, Access::Create).save({}, m_project);
        return path;
    }

    static void verifyRefused(const Path& path, const char* words)
    {
        const std::string before = readFile(path);
        for (const Access access : {Access::Read, Access::Write, Access::Create}) {
            VERIFY_FAILS(ProjectFile(path, access).load(), words);
            VERIFY_FAILS(ProjectFile(path, access).load(), path.c_str());
        }
        QVERIFY(readFile(path) == before);
    }

    static void verifySame(Project loaded, const Project& saved)
    {
        for (const Plan& plan : saved.plans) {
            QCOMPARE(*loaded.plans.at(plan.id).file, *plan.file);
            loaded.plans.modify(plan.id, [&](Plan& same) { same.file = plan.file; });
        }
        QVERIFY(*loaded.transmitters == *saved.transmitters);
        Project::forEachKind([&](auto kind) { QVERIFY(loaded.*kind == saved.*kind); });
    }

    testing::Scratch m_scratch;
    Project m_project = testing::madeUpProject();

private slots:
    void keepsEveryKindOfRecordInOneFile()
    {
        const Path path = savedProject();
        verifySame(ProjectFile(path, Access::Read).load(), m_project);

        Project edited = m_project;
        eraseFloor(edited, edited.floorNamed("1")->id);
        edited.points.modify(edited.points.begin()->id,
                             [](Point& point) { point.at.y = 4'864'920.778'200'000'5; });
        ProjectFile(path, Access::Write).save(m_project, edited);
        verifySame(ProjectFile(path, Access::Read).load(), edited);
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(path.parent_path())), 1);
    }

    void keepsRuns()
    {
        ProjectFile file(savedProject(), Access::Write);
        const std::string model("a\0b", 3);
        const Uid id = file.putRun({.kind = "comparison", .created = 5, .description = "{}"}, "", model);
        file.putRun({.kind = "other"}, "x", "y");
        QCOMPARE(file.runs("comparison").size(), 1U);
        QCOMPARE(file.runs("comparison")[0].description, "{}");
        QCOMPARE(file.runModel(id), model);
        QCOMPARE(file.runResults(id), "");
        file.eraseRun(id);
        QVERIFY(file.runs("comparison").empty());
    }

    void refusesAForeignFile()
    {
        writeFile(m_scratch / "text.waypost", "x,y,ap\n1,2,-50\n");
        verifyRefused(m_scratch / "text.waypost", "not a Waypost project");
        SQLite::Database(m_scratch / "other.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("CREATE TABLE scan (a)");
        verifyRefused(m_scratch / "other.db", "not a Waypost project");
    }

    void refusesANewerFile()
    {
        const Path path = savedProject();
        SQLite::Database(path, SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
        verifyRefused(path, "newer Waypost");
    }

    void refusesADamagedFile()
    {
        const Path path = savedProject();
        const std::string whole = readFile(path);
        writeFile(path, whole.substr(0, whole.size() / 2));
        verifyRefused(path, "damaged");
        for (const char* harm : {"DELETE FROM point", "DROP TABLE walk", "UPDATE scan SET readings = x'07'",
                                 "DELETE FROM transmitter"}) {
            writeFile(path, whole);
            SQLite::Database(path, SQLite::OPEN_READWRITE).exec(harm);
            verifyRefused(path, "damaged");
        }
    }

    void hasOneWriterAndAnyReaders()
    {
        const Path path = savedProject();
        const ProjectFile writer(path, Access::Write);
        VERIFY_FAILS(ProjectFile(path, Access::Write).load(), "another program");
        QCOMPARE(ProjectFile(path, Access::Read).load().scans.size(), m_project.scans.size());
    }

    void neverStoresWhatItCouldNotOpen()
    {
        ProjectFile file(savedProject(), Access::Write);
        Project stranded = m_project;
        stranded.points.erase(stranded.points.begin()->id);
        VERIFY_FAILS(file.save(m_project, stranded), "a scan lacks");
        verifySame(file.load(), m_project);
    }

    void aWriteThatRunsOutOfRoomLosesNothing()
    {
        ProjectFile file(savedProject(), Access::Write);
        Project larger = m_project;
        larger.setSetting("large", std::string(1 << 20, 'x'));
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tight{std::filesystem::file_size(file.path()), limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString error = testing::errorOf([&] { file.save(m_project, larger); });
        setrlimit(RLIMIT_FSIZE, &limit);
        QVERIFY2(error.startsWith("Cannot save to"), qPrintable(error));
        verifySame(file.load(), m_project);
    }
};

WAYPOST_SUITE(ProjectFileTest)
#include "project_file_test.moc"
