#include "core/evaluation/run_store.h"
#include "core/formats/plain_table.h"
#include "core/scanners/simulated_scanner.h"
#include "core/simulation/samples.h"
#include "tests/window/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/compare/compare_mode.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QToolButton>
#include <QTreeWidget>

using namespace waypost;

namespace {

/// The window, in Compare.
class Engineer : public testing::Driver {
public:
    ui::CompareMode& mode()
    {
        return *static_cast<ui::CompareMode*>(window().projectView()->mode("compare"));
    }
    Workbench& bench() { return mode().bench(); }
    const Run& run(const char* method) { return *bench().entry(method)->run; }
    const ui::Chart& chart(const char* name) { return find<ui::ChartView>(name)->chart(); }

    void awaitResults()
    {
        waitUntil([this] { return !bench().isBusy(); }, "the results");
    }

    void awaitHeatmap(const QString& title)
    {
        waitUntil(
            [&] {
                return mode().plan().heatmap().legend().value_or(ui::ColourScale()).title.contains(title);
            },
            "the heatmap");
    }

    void choose(const char* box, const QString& text) { find<QComboBox>(box)->setCurrentText(text); }

    void chooseFrom(const char* button, const QString& text)
    {
        QMenu* menu = find<QToolButton>(button)->menu();
        Q_EMIT menu->aboutToShow();
        for (QAction* action : menu->findChildren<QAction*>()) {
            if (action->text().section('\t', 0, 0) == text && action->isEnabled()) {
                return action->trigger();
            }
        }
        fail("There is no \"{}\" to choose", text.toStdString());
    }

    void clickMethod(const QString& name, int column = ui::ResultsModel::Mean)
    {
        auto* table = find<QTreeView>("methods");
        const QModelIndex row =
            table->model()
                ->match(table->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly)
                .at(0);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(row.siblingAtColumn(column)).center());
    }

    /// What the command on the clipboard prints, when a shell runs it with --json.
    static QJsonDocument runCopiedCommand()
    {
        QProcess shell;
        shell.setEnvironment(
            {QString::fromStdString("PATH=" + testing::cliProgram().parent_path().string())});
        shell.start("/bin/sh", {"-c", QGuiApplication::clipboard()->text() + " --json"});
        shell.waitForFinished(-1);
        return QJsonDocument::fromJson(shell.readAllStandardOutput());
    }
};

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

    /// The office sample, with only these methods in play.
    Path officeWith(const std::vector<Contender>& contenders)
    {
        Setup setup;
        for (const Contender& contender : contenders) {
            setup.methods.push_back({contender});
        }
        Project project = makeSample("office");
        storeSetup(project, setup);
        Path path = m_scratch / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile(path, ProjectFile::Access::Create).save({}, project);
        return path;
    }

    testing::Scratch m_scratch;

private slots:
    void anEngineersDay()
    {
        const Path survey = m_scratch / "survey.csv";
        const Path project = m_scratch / "my day's.waypost";
        writeFile(survey, plainTable(makeSample("office")));
        Engineer engineer;
        engineer.newProject(project);
        engineer.answerDialog([&](QDialog& dialog) {
            engineer.waitUntil(
                [&] { return testing::errorOf([&] { engineer.press("Import", &dialog); }).isEmpty(); },
                "the preview");
        });
        engineer.window().takeFiles({survey});
        engineer.waitUntil([&] { return !engineer.project().scans.empty(); }, "the import");

        engineer.press("Compare");
        engineer.chooseFrom("addMethod", "igwo-grnn");
        engineer.awaitResults();
        QCOMPARE(engineer.chart("cdf").series.size(), 6U);
        engineer.choose("secondChartChoice", "Convergence");
        QCOMPARE(std::ranges::count(engineer.chart("secondChart").series, "igwo-grnn", &ui::Series::name), 1);

        // Dragged over the tail, the CDF leaves only the worst scans to be picked.
        engineer.clickMethod("knn");
        const Run knn = engineer.run("knn");
        const Outcome worst = std::ranges::max(knn.result.scoring.outcomes, {}, &Outcome::error);
        const Outcome best = std::ranges::min(knn.result.scoring.outcomes, {}, &Outcome::error);
        auto* cdf = engineer.find<ui::ChartView>("cdf");
        const QPoint edge(cdf->width() - 1, 20);
        cdf->grab();
        QTest::mousePress(cdf, Qt::LeftButton, {}, cdf->positionOf(knn.metrics.p95));
        QTest::mouseMove(cdf, edge);
        QTest::mouseRelease(cdf, Qt::LeftButton, {}, edge);
        engineer.screenshot("compare-tail");
        const ui::View& view = engineer.session().canvas().view();
        QVERIFY(engineer.mode().plan().arrows().outcomesAt(view, view.toScreen(best.truth.xy())).empty());

        engineer.clickCanvas(worst.truth.xy());
        engineer.waitUntil(
            [&] { return engineer.window().findChild<QTreeWidget*>("witnesses")->isVisible(); },
            "the explanation");
        engineer.screenshot("compare-explained");
        auto* fixes = engineer.find<QTreeWidget>("fixes");
        QCOMPARE(fixes->topLevelItemCount(), 6);
        QCOMPARE(fixes->findItems("knn", Qt::MatchExactly).at(0)->text(1), view.unit.format(worst.error));
        QCOMPARE(engineer.find<QTreeWidget>("neighbours")->topLevelItemCount(), 5);
        engineer.clickMethod("fusion");
        engineer.choose("layer", "Belief");
        engineer.awaitHeatmap("Belief");
        engineer.screenshot("compare-belief");
        engineer.clickMethod("knn");

        engineer.press("Sweep");
        engineer.choose("sweepAxis", "knn: k");
        Engineer::type(engineer.find<QLineEdit>("sweepValues"), "1, 4, 16");
        engineer.press("Run the sweep");
        engineer.waitUntil([&] { return engineer.chart("secondChart").x.label.startsWith("k "); },
                           "the sweep");
        engineer.screenshot("compare-sweep");
        const ui::Series swept = engineer.chart("secondChart").series.at(0);
        QVERIFY(swept.x == std::vector<double>({1, 4, 16}));
        engineer.press("Copy the command");
        QCOMPARE(Engineer::runCopiedCommand()["rows"][2]["mean"].toDouble(), swept.y[2]);

        engineer.chooseFrom("more", "Copy the command");
        const QJsonArray repeated = Engineer::runCopiedCommand()["methods"].toArray();
        QCOMPARE(repeated.size(), 6);
        for (const QJsonValue method : repeated) {
            const Metrics& shown = engineer.run(qPrintable(method["name"].toString())).metrics;
            QVERIFY(method["mean"].toDouble() == shown.mean && method["p95"].toDouble() == shown.p95);
        }
    }

    void anotherReleasesResultIsTrainedAgain()
    {
        const Path path = officeWith({{"knn"}});
        Engineer engineer;
        const auto runOnOpening = [&] {
            engineer.openProject(path);
            engineer.press("Compare");
            engineer.awaitResults();
            return engineer.run("knn");
        };
        Run old = runOnOpening();
        engineer.window().closeProject();
        old.release = "0.1.0";
        {
            ProjectFile file(path, ProjectFile::Access::Write);
            keepRun(file, old);
        }
        QVERIFY(runOnOpening().id != old.id);
    }

    void resultsFollowEditsAndComeBackOnReopening()
    {
        const Path path = officeWith({{"knn"}});
        Engineer engineer;
        engineer.openProject(path);
        engineer.press("Compare");
        engineer.awaitResults();
        const Run first = engineer.run("knn");

        Workspace& workspace = engineer.session().workspace();
        workspace.edit("Move", [](Project& project) {
            project.points.modify(project.points.begin()->id, [](Point& point) { point.at.x += 1; });
        });
        QVERIFY(engineer.bench().isStale(*engineer.bench().entry("knn")));
        engineer.awaitResults();
        QVERIFY(engineer.run("knn").hash != first.hash &&
                !engineer.bench().isStale(*engineer.bench().entry("knn")));

        QLineEdit* k = engineer.find<QComboBox>("k")->lineEdit();
        Engineer::type(k, "0\r");
        QVERIFY(!engineer.bench().isBusy());
        Engineer::type(k, "7\r");
        engineer.press("Tune");
        engineer.awaitResults();
        const Run last = engineer.run("knn");
        QVERIFY(last.contender == (Contender{"knn", {{"k", "7"}}, "grid"}));
        QCOMPARE(last.model->description().settings.text("k"), "7");

        engineer.window().closeProject();
        engineer.openProject(path);
        engineer.press("Compare");
        engineer.awaitResults();
        QCOMPARE(engineer.run("knn").id, last.id);
        QVERIFY(engineer.run("knn").model->toBytes() == last.model->toBytes());

        engineer.press("Runs");
        auto* runs = engineer.find<QTreeWidget>("runs");
        engineer.waitUntil([&] { return runs->topLevelItemCount() >= 2; }, "the runs");
        runs->setCurrentItem(runs->topLevelItem(runs->topLevelItemCount() - 1));
        QTest::keyClick(runs, Qt::Key_Return);
        engineer.waitUntil([&] { return engineer.bench().shown().size() == 2; }, "the kept run");
        QVERIFY(engineer.bench().shown().back()->contender == Contender{"knn"});
        engineer.screenshot("compare-runs");
    }

    void aCancelledMethodWaitsToBeAskedAgain()
    {
        Engineer engineer;
        engineer.openProject(officeWith({{"knn"}}));
        engineer.press("Compare");
        engineer.awaitResults();
        engineer.bench().put({"knn", {{"k", "9"}}});
        engineer.bench().cancel("knn");
        engineer.session().workspace().edit(
            "Delete", [](Project& project) { project.scans.erase(project.scans.begin()->id); });
        engineer.awaitResults();
        QVERIFY(engineer.bench().isStale(*engineer.bench().entry("knn")));
        engineer.clickMethod("knn", ui::ResultsModel::Action);
        engineer.awaitResults();
        QCOMPARE(engineer.run("knn").result.settings.front().text("k"), "9");
    }

    void layersShareOneScaleAndOneView()
    {
        Engineer engineer;
        engineer.openProject(officeWith({{"knn"}, {"grnn"}}));
        engineer.press("Compare");
        engineer.awaitResults();
        engineer.clickMethod("grnn");
        engineer.awaitHeatmap("Error of grnn");
        const double high = engineer.mode().plan().heatmap().legend()->high;
        engineer.clickMethod("knn");
        engineer.awaitHeatmap("Error of knn");
        QCOMPARE(engineer.mode().plan().heatmap().legend()->high, high);
        engineer.choose("layer", "Difference");
        engineer.awaitHeatmap("grnn better");
        engineer.choose("layer", "Signal");
        QCoreApplication::processEvents();
        engineer.awaitHeatmap(engineer.find<QComboBox>("transmitter")->currentData().toString());

        engineer.window().findChild<QAction*>("sideBySide")->trigger();
        engineer.find<ui::Canvas>("companion")->zoom(2);
        QCOMPARE(engineer.session().canvas().view().pixelsPerMetre,
                 engineer.find<ui::Canvas>("companion")->view().pixelsPerMetre);
    }

    void liveFixesFollowTheStance()
    {
        Engineer engineer;
        engineer.openProject(officeWith({{"knn"}}));
        engineer.session().scanners().add(std::make_unique<SimulatedScanner>(engineer.project()));
        engineer.press("Compare");
        engineer.awaitResults();
        engineer.press("Live");
        const auto* fixes = engineer.window().findChild<QTreeWidget*>("fixes");
        const auto [west, east] =
            std::ranges::minmax(engineer.project().points, {}, [](const Point& point) { return point.at.x; });
        for (const Metres at : {west.at, east.at}) {
            engineer.clickCanvas(at);
            engineer.waitUntil(
                [&] {
                    return fixes->isVisible() &&
                           std::abs(fixes->topLevelItem(0)->text(1).section(' ', 0, 0).toDouble() - at.x) < 6;
                },
                "the fix to follow");
        }
        engineer.screenshot("compare-live");
    }

    void theSplitGoesOutAndOwnFixesComeBack()
    {
        Engineer engineer;
        engineer.openProject(officeWith({{"knn"}}));
        engineer.press("Compare");
        engineer.awaitResults();
        engineer.answerFileDialog(m_scratch / "split");
        engineer.chooseFrom("more", "Export the split for your own program…");
        engineer.waitUntil([&] { return engineer.message().startsWith("Wrote"); }, "the split");

        // The test file holds the truths, so as fixes it makes no error.
        engineer.answerFileDialog(m_scratch / "split" / "test.csv");
        engineer.chooseFrom("more", "Score your own program's fixes…");
        engineer.waitUntil([&] { return engineer.bench().shown().size() == 2; }, "the own fixes");
        VERIFY_NEAR(engineer.bench().shown().back()->run->metrics.mean, 0, 1e-6);
        const std::vector<ui::Series> curves = engineer.chart("cdf").series;
        QVERIFY(curves.at(0).style.colour != curves.at(1).style.colour);

        engineer.press("All figures");
        QCOMPARE(engineer.find<QTreeView>("figures")->model()->rowCount(), 2);
    }

    void theExportedModelIsTheCommandLines()
    {
        const Path path = officeWith({{"knn", {{"k", "3"}}}});
        Engineer engineer;
        engineer.openProject(path);
        engineer.press("Compare");
        engineer.answerFileDialog(m_scratch / "window.wpm");
        engineer.find<QToolButton>("exportModel")->click();
        engineer.waitUntil([&] { return engineer.message().startsWith("Wrote"); }, "the model");
        testing::runCli({"train", path, "--method", "knn", "--set", "k=3", "-o", m_scratch / "cli.wpm"});
        QVERIFY(readFile(m_scratch / "window.wpm") == readFile(m_scratch / "cli.wpm"));
    }
};

WAYPOST_SUITE(CompareTest)
#include "compare_test.moc"
