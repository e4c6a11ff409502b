#include "core/evaluation/descriptions.h"
#include "core/simulation/samples.h"
#include "core/storage/project_file.h"
#include "tests/window/driver.h"

#include <QJsonDocument>
#include <QPdfDocument>
#include <QPdfSelection>

namespace waypost {
namespace {

QStringList textOfPages(const Path& pdf)
{
    QPdfDocument document(nullptr);
    document.load(pdf.c_str());
    QStringList pages;
    for (int page = 0; page < document.pageCount(); ++page) {
        pages.append(document.getAllText(page).text().simplified());
    }
    return pages;
}

/// The office sample, with knn as its method and a split that flatters.
void saveOfficeToReport(const Path& path)
{
    Project project = makeSample("office");
    storeSetup(project, {.methods = {{{"knn"}}}, .split = {.by = SplitBy::Scan}});
    project.floors.modify(project.floors.begin()->id, [](Floor& floor) { floor.name = "<b>x</b>"; });
    project.setSetting("target_p90", "50");
    ProjectFile(path, ProjectFile::Access::Create).save({}, project);
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowAndTheCommandLineGiveTheVerdict()
    {
        const testing::Scratch scratch;
        const std::string project = scratch / "office.waypost";
        saveOfficeToReport(project);
        testing::Driver user;
        user.openProject(project);
        user.answerFileDialog(scratch / "window.pdf");
        user.answerDialog([](QDialog&) {}); // the progress bar
        user.chooseMenuItem("Report");
        const QStringList pages = textOfPages(scratch / "window.pdf");
        QVERIFY(pages.size() >= 2);
        QCOMPARE(pages.filter("SIMULATED DATA").size(), pages.size());
        QVERIFY(pages[0].contains("Pass") && pages[0].contains("Whole points were held out"));
        QVERIFY(pages.back().contains("<b>x</b> Coverage"));

        const auto compared =
            testing::runCli({"compare", project, "--methods", "knn", "--split", "point", "--json"});
        const double p95 = QJsonDocument::fromJson(compared.out.toUtf8())["methods"][0]["p95"].toDouble();
        QCOMPARE(testing::runCli({"report", project, "--target", "0.1", "-o", scratch / "cli.pdf"}).exitCode,
                 0);
        const QString first = textOfPages(scratch / "cli.pdf").value(0);
        QVERIFY(first.contains("Fail") && first.contains(QString::number(p95, 'f', 2) + " m"));
    }

    void walksOnAPlanWithNoScaleGetNoVerdict()
    {
        const testing::Scratch scratch;
        Project project = makeSample("office");
        const Uid floor = project.floors.begin()->id;
        for (const Point& point : project.points) { // each becomes a walk that stands still
            project.walks.put({.id = point.id,
                               .name = std::to_string(project.walks.size()),
                               .floor = floor,
                               .marks = {{0, point.at}, {currentTime() * 2, point.at}}});
        }
        project.points = {};
        project.scans.modifyIf([](const StoredScan&) { return true; },
                               [](StoredScan& scan) { std::swap(scan.walk, scan.point); });
        project.plans.modify(floor, [](Plan& plan) { plan.scaled = false; });
        storeSetup(project, {.methods = {{{"knn"}}}});
        ProjectFile(scratch / "a.waypost", ProjectFile::Access::Create).save({}, project);
        testing::runCli({"report", scratch / "a.waypost", "--target", "50", "-o", scratch / "a.pdf"});
        QVERIFY(textOfPages(scratch / "a.pdf").value(0).contains("No scale"));
    }
};

WAYPOST_SUITE(ReportTest)

} // namespace waypost

#include "report_test.moc"
