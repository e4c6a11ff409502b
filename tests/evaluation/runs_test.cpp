#include "core/evaluation/own_fixes.h"
#include "core/evaluation/run_export.h"
#include "core/evaluation/run_store.h"
#include "core/site/project_scans.h"
#include "tests/evaluation/grid_survey.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace waypost;
using namespace waypost::testing;

namespace {

Run keptKnn(ProjectFile& file, int columns, const Settings& settings = {}, bool pinned = false)
{
    Run run = runContender({gridSurvey(columns), {}}, {"knn", settings});
    run.id = newUid();
    run.pinned = pinned;
    keepRun(file, run);
    return run;
}

void writeGridProject(const Path& path)
{
    Project project;
    addScans(project, gridSurvey());
    ProjectFile(path, ProjectFile::Access::Create).save({}, project);
}

QJsonValue firstMethodIn(const QString& json)
{
    return QJsonDocument::fromJson(json.toUtf8())["methods"][0];
}

} // namespace

class RunsTest : public QObject {
    Q_OBJECT

private slots:
    void aRunComesBackWhole()
    {
        const Scratch scratch;
        ProjectFile file(scratch / "a.waypost", ProjectFile::Access::Create);
        const Run earlier = keptKnn(file, 4, {{"k", "2"}});
        const Run run = keptKnn(file, 4, {{"k", "3"}});
        const Run loaded = loadRun(file, runHeadings(file).front());
        QVERIFY(loaded.contender == run.contender && loaded.split == run.split && loaded.hash == run.hash);
        QVERIFY(loaded.result.scoring == run.result.scoring && loaded.result.settings == run.result.settings);
        QCOMPARE(loaded.result.costs.trainSeconds, run.result.costs.trainSeconds);
        QVERIFY(loaded.model->toBytes() == run.model->toBytes());
        QVERIFY(!loadRun(file, runHeadings(file).back()).model);

        file.putRun({run.id, "comparison", 0, file.runs("comparison").back().description}, "short", {});
        VERIFY_FAILS(loadRun(file, runHeadings(file).front()), "damaged");
    }

    void theFileDoesNotGrowWithoutBound()
    {
        const Scratch scratch;
        ProjectFile file(scratch / "a.waypost", ProjectFile::Access::Create);
        const Run pinned = keptKnn(file, 1, {}, true);
        for (int columns = 2; columns < 6; ++columns) {
            keptKnn(file, columns);
        }
        QCOMPARE(runHeadings(file).size(), 2U);
        Run run = keptKnn(file, 1);
        for (run.split.seed = 2; run.split.seed < mostUnpinnedRuns + 5; ++run.split.seed) {
            run.id = newUid();
            keepRun(file, run);
        }
        QCOMPARE(runHeadings(file).size(), mostUnpinnedRuns + 1);
        QCOMPARE(runHeadings(file).back().id, pinned.id);
    }

    void theCopiedCommandRepeatsTheRunInAShell()
    {
        const Scratch scratch;
        const Path path = scratch / "it's $(echo a) `b` \"c\"; *.waypost";
        writeGridProject(path);
        const Experiment experiment(gridSurvey(), {SplitBy::Point, 0.35, 1, 9, 2});
        const Run run = runContender(experiment, {"knn", {{"metric", "manhattan"}}, "gwo"});

        QProcess shell;
        shell.setEnvironment({QString::fromStdString("PATH=" + cliProgram().parent_path().string())});
        shell.start("/bin/sh",
                    {"-c", QString::fromStdString(commandRepeating(path, std::array{&run})) + " --json"});
        QVERIFY(shell.waitForFinished());
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
        const QJsonValue result = firstMethodIn(shell.readAllStandardOutput());
        QVERIFY(result["mean"].toDouble() == run.metrics.mean && result["p95"].toDouble() == run.metrics.p95);
        QVERIFY(runCli({"compare", path, "--data-hash", "0123"}).err.contains("The data has changed"));
    }

    void theCommandLineKeepsListsAndExports()
    {
        const Scratch scratch;
        const Path path = scratch / "a.waypost";
        writeGridProject(path);
        const auto compared =
            runCli({"compare", path, "--methods", "KNN", "--keep", "--json", "-o", scratch / "a.csv"});
        const QJsonValue listed = QJsonDocument::fromJson(runCli({"runs", path, "--json"}).out.toUtf8())[0];
        QCOMPARE(listed["mean"].toDouble(-1), firstMethodIn(compared.out)["mean"].toDouble());
        const std::string id = listed["id"].toString().toStdString();
        QCOMPARE(runCli({"runs", path, id, "-o", scratch / "b.csv"}).exitCode, 0);
        QVERIFY(readFile(scratch / "a.csv") == readFile(scratch / "b.csv"));
        QCOMPARE(std::ranges::count(readFile(scratch / "b.csv"), '\n'), 31);
        QCOMPARE(runCli({"runs", path, id, "--delete"}).exitCode, 0);
        QVERIFY(runCli({"runs", path, id}).err.contains("has no run"));
        QVERIFY(runCli({"compare", path, "--set", "k=3"}).err.contains("METHOD.KEY=VALUE"));
    }

    void anotherProgramIsScoredOnTheSameSplit()
    {
        const Scratch scratch;
        const Path path = scratch / "a.waypost";
        writeGridProject(path);
        QCOMPARE(runCli({"compare", path, "--write-split", scratch / "parts"}).exitCode, 0);
        runCli({"train", scratch / "parts/train.csv", "--method", "knn", "-o", scratch / "m.wpm"});
        runCli({"locate", scratch / "m.wpm", scratch / "parts/test.csv", "-o", scratch / "mine.csv"});
        const auto result =
            runCli({"compare", path, "--methods", "knn", "--fixes", scratch / "mine.csv", "--json"});
        const QJsonValue methods = QJsonDocument::fromJson(result.out.toUtf8())["methods"];
        QCOMPARE(methods[0]["name"].toString(), "mine.csv");
        VERIFY_NEAR(methods[0]["mean"].toDouble(-1), methods[1]["mean"].toDouble(), 1e-4);
    }

    void ownFixesAreReadAsPeopleWriteThem()
    {
        const Scratch scratch;
        const Experiment experiment(gridSurvey(), {});
        const auto scored = [&](const std::string& text) {
            writeFile(scratch / "mine.csv", text);
            return runOwnFixes(experiment, scratch / "mine.csv");
        };
        const Run run = scored("My fixes\r\nScan;X;Y;Floor\r\n3;1,5;2;0.0\r\n\r\n1;n/a;NaN;\r\n");
        QVERIFY(run.result.scoring.outcomes[2].fix.position == (Position{1.5, 2}));
        QCOMPARE(run.metrics.withoutFix, 29U);
        const std::string rest = QString("1,2\n").repeated(29).toStdString();
        QCOMPARE(scored("x,y\n,\n" + rest + ",\n,\n").metrics.withoutFix, 1U);
        QCOMPARE(scored("x,y\n1,2\n,\n" + rest).metrics.withoutFix, 0U);
        VERIFY_FAILS(scored("x,y\n-,-\n,\n" + rest), "29 rows for 30");
        VERIFY_FAILS(scored("x,y\n1,2\n"), "1 row for 30 test scans");
        VERIFY_FAILS(scored("scan,x,y\n0,1,2\n"), "from 1 to 30");
        VERIFY_FAILS(scored("scan,x,y\n1,1,2\n1,1,2\n"), "has a fix already");
        VERIFY_FAILS(scored("scan,x,y,floor\n1,1,2,B1\n"), "no floor \"B1\"");
        VERIFY_FAILS(scored("scan,east,north\n1,1,2\n"), "columns x and y");
    }

    void knnOnTampereErrsAsScikitLearnDoes()
    {
        REQUIRE_PUBLIC_DATA();
        const auto result = runCli(
            {"compare", publicData("sites/tut3/train.csv.gz"), "--test", publicData("sites/tut3/test.csv.gz"),
             "--methods", "knn", "--set", "knn.k=5", "--set", "knn.metric=euclidean", "--set",
             "knn.representation=positive", "--set", "knn.weighting=distance", "--json"});
        VERIFY_NEAR(firstMethodIn(result.out)["mean"].toDouble(), 9.359, 0.09);
    }

    void oneHeldOutWalkGivesNoInterval()
    {
        ScanTable table = gridSurvey();
        for (uint32_t row = 0; row < table.size(); ++row) {
            table.scans[row].position->x += 1e-3 * row;
            table.scans[row].walk = row % 5;
        }
        table.walks = {{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}, {.name = "e"}};
        QVERIFY(!runContender(Experiment(table, {.by = SplitBy::Walk}), {"knn"}).meanInterval);
    }
};

WAYPOST_SUITE(RunsTest)
#include "runs_test.moc"
