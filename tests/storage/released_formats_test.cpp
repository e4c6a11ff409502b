#include "core/base/text.h"
#include "core/storage/project_file.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/Database.h>

using namespace waypost;

/// Each folder of released/ holds what one release wrote, from a made-up survey. Never change those files.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    static void verifySameFixes(const std::string& now, const std::string& then)
    {
        const auto cellsNow = splitAt(now, ',');
        const auto cellsThen = splitAt(then, ',');
        QCOMPARE(cellsNow.size(), cellsThen.size());
        for (size_t cell = 0; cell < cellsThen.size(); ++cell) {
            if (const auto number = parseNumber(cellsThen[cell])) {
                VERIFY_NEAR(parseNumber(cellsNow[cell]).value_or(NAN), *number,
                            0.05); // kernels differ by processor
            } else {
                QVERIFY(cellsNow[cell] == cellsThen[cell]);
            }
        }
    }

    const Path m_first = testing::sourceFolder() / "tests/storage/released/1";
    const Path m_second = testing::sourceFolder() / "tests/storage/released/2";
    testing::Scratch m_scratch;

private slots:
    void aProjectOpensWhole()
    {
        for (const Path& release : {m_first, m_second}) {
            const Path project = m_scratch / "project.waypost";
            writeFile(project, readFile(release / "project.waypost"));
            QCOMPARE(testing::runCli({"export", project, "-o", m_scratch / "scans.csv"}).exitCode, 0);
            QCOMPARE(readFile(m_scratch / "scans.csv"), readFile(release / "scans.csv"));
            QCOMPARE(ProjectFile(project, ProjectFile::Access::Read).load().plans.size(), 1U);
            QVERIFY(testing::runCli({"runs", project}).out.contains("knn"));
            QCOMPARE(testing::runCli({"models", project, "-o", m_scratch / "kept.wpm"}).exitCode, 0);
        }
    }

    void theSecondFormatKeepsItsLayout()
    {
        const Path project = m_scratch / "second.waypost";
        writeFile(project, readFile(m_second / "project.waypost"));
        QCOMPARE(ProjectFile(project, ProjectFile::Access::Read).load().walks.begin()->steps.size(), 9U);
        QVERIFY(testing::runCli({"park", project}).out.contains("(1.0, 1.0), nearest bay Hall"));
        QVERIFY(testing::runCli({"visits", project, "--simulated"}).out.contains("60.0  Hall"));
        for (const Path& file : {project, m_second / "knn.wpm"}) {
            const QString route = testing::runCli({"route", file, "--from", "Hall", "--to", "Loft"}).out;
            QVERIFY2(route.contains("lift") && route.contains("20."), qPrintable(route)); // round the wall
        }
    }

    void onlyAWriterUpgradesAProject()
    {
        const Path path = m_scratch / "upgraded.waypost";
        std::filesystem::copy_file(m_first / "project.waypost", path);
        // A walk as format 1 holds it, with one mark: at time 7, at (2, 0).
        SQLite::Database(path, SQLite::OPEN_READWRITE)
            .exec("INSERT INTO walk SELECT 1, 'Old', min(id), 0, "
                  "x'0100000000000000070000000000000000000000000000400000000000000000' FROM floor");
        const std::string before = readFile(path);
        const Project read = ProjectFile(path, ProjectFile::Access::Read).load();
        QVERIFY(readFile(path) == before);
        QVERIFY(read.walks.begin()->marks == (std::vector<Mark>{{7, {2, 0}}}));

        Project edited = read;
        const Uid floor = read.floors.begin()->id;
        edited.zones.put({.floor = floor, .name = "Hall", .outline = {{1, 2}}});
        edited.walks.put({.name = "Stroll", .steps = {{5, 90, 0.7F}}});
        ProjectFile(path, ProjectFile::Access::Write).save(read, edited);
        const Project upgraded = ProjectFile(path, ProjectFile::Access::Read).load();
        QVERIFY(upgraded.scans == read.scans && upgraded.points == read.points);
        QVERIFY(upgraded.zones == edited.zones && upgraded.walks == edited.walks);
    }

    void modelsGiveTheirFixes()
    {
        int models = 0;
        for (const Path& release : {m_first, m_second}) {
            for (Path model : std::filesystem::directory_iterator(release)) {
                if (model.extension() == ".wpm") {
                    const auto located = testing::runCli(
                        {"locate", model, release / "scans.csv", "-o", m_scratch / "fixes.csv"});
                    QVERIFY2(located.exitCode == 0, qPrintable(located.err));
                    verifySameFixes(readFile(m_scratch / "fixes.csv"),
                                    readFile(model.replace_extension(".csv")));
                    ++models;
                }
            }
        }
        QCOMPARE(models, 12);
    }
};

WAYPOST_SUITE(ReleasedFormatsTest)
#include "released_formats_test.moc"
