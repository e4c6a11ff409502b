#include "core/site/project_scans.h"
#include "tests/window/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/compare/compare_mode.h"
#include "ui/widgets/job_bar.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QPainter>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QPdfWriter>

using namespace waypost;

namespace {

/// The window, with a surveyor's habits. The drawing is of a hall 40 by 20 m.
class Surveyor : public testing::Driver {
public:
    static void drawHall(QPainter& painter)
    {
        const QRect page = painter.window();
        painter.fillRect(page, Qt::white);
        painter.setPen(QPen(Qt::black, page.width() / 200.0));
        painter.drawRect(
            page.adjusted(page.width() / 50, page.height() / 25, -page.width() / 50, -page.height() / 25));
    }

    const Plan& plan() { return project().plans.at(session().floor().id); }

    /// The spot at these shares of the drawing's width and height.
    Metres onPlan(double across, double down)
    {
        return plan().transform.toMetres({across * plan().width, down * plan().height});
    }

    void awaitPlan()
    {
        waitUntil([this] { return !project().plans.empty() && !session().planLayer().isLoading(); },
                  "the plan");
    }

    void setScale()
    {
        clickCanvas(onPlan(0.1, 0.5));
        clickCanvas(onPlan(0.9, 0.5));
        type(find<QDoubleSpinBox>("length"), "32\t");
        press("Set scale");
    }

    void startSimulator()
    {
        press("Survey");
        addScanner("Simulator");
        waitUntil([this] { return session().scanners().canScan(); }, "the simulator");
        type(find<QSpinBox>("scansPerPoint"), "1\t");
    }

    void awaitPoint()
    {
        waitUntil([this] { return session().recorder().state() == Recorder::State::Idle; }, "the point");
    }

    void recordRow(double down)
    {
        for (const double across : {0.1, 0.3, 0.5, 0.7, 0.9}) {
            clickCanvas(onPlan(across, down));
            awaitPoint();
        }
    }

    void walkTo(Metres at)
    {
        const int taken = session().recorder().scansTaken();
        moveOnCanvas(at);
        waitUntil([&] { return session().recorder().scansTaken() > taken; }, "a scan on the walk");
        clickCanvas(at);
    }

    Workbench& compare()
    {
        press("Compare");
        Workbench& bench = static_cast<ui::CompareMode*>(window().projectView()->mode("compare"))->bench();
        waitUntil([&] { return !bench.isBusy() && !bench.shown().empty(); }, "the results");
        return bench;
    }
};

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;

private slots:
    void fromAnEmptyProjectToACdfAndBackAfterReopening()
    {
        QImage drawing(1000, 500, QImage::Format_RGB32);
        QPainter painter(&drawing);
        Surveyor::drawHall(painter);
        painter.end();
        drawing.save((m_scratch / "hall.png").c_str());

        Surveyor surveyor;
        surveyor.newProject(m_scratch / "hall.waypost");
        surveyor.screenshot("job-empty");
        surveyor.answerFileDialog(m_scratch / "hall.png");
        surveyor.press("Load");
        surveyor.awaitPlan();
        surveyor.setScale();
        VERIFY_NEAR(surveyor.plan().bounds().size().x, 40, 1e-6);

        surveyor.startSimulator();
        for (const double down : {0.2, 0.5, 0.8}) {
            surveyor.recordRow(down);
        }
        QCOMPARE(surveyor.project().points.size(), 15U);
        surveyor.screenshot("job-survey");

        std::map<std::string, Uid> runs;
        for (const Workbench::Entry* entry : surveyor.compare().shown()) {
            runs[entry->key] = entry->run->id;
            QVERIFY2(entry->run->metrics.mean < 20, entry->key.c_str());
        }
        for (const char* method : {"fusion", "knn", "elm", "grnn", "forest"}) {
            QCOMPARE(std::ranges::count(surveyor.find<ui::ChartView>("cdf")->chart().series, method,
                                        &ui::Series::name),
                     1);
        }
        surveyor.screenshot("job-compare");

        const Project before = surveyor.project();
        surveyor.window().closeProject();
        surveyor.openProject(m_scratch / "hall.waypost");
        QVERIFY(haveSameScans(surveyor.project(), before));
        QVERIFY(surveyor.project().isSimulated());
        QVERIFY(surveyor.plan().transform == before.plans.begin()->transform);
        QVERIFY(*surveyor.plan().file == readFile(m_scratch / "hall.png"));
        const Workbench& bench = surveyor.compare();
        for (const auto& [method, id] : runs) {
            QCOMPARE(bench.entry(method)->run->id, id);
            QVERIFY(bench.entry(method)->run->model);
        }
    }

    void aSurveyorsDayFromAPdfToTheReport()
    {
        {
            QPdfWriter pdf((m_scratch / "drawings.pdf").c_str());
            pdf.setPageSize(QPageSize(QSizeF(200, 100), QPageSize::Millimeter));
            QPainter painter(&pdf);
            painter.drawText(500, 500, "Cover");
            pdf.newPage();
            Surveyor::drawHall(painter);
        }
        Surveyor surveyor;
        surveyor.newProject(m_scratch / "ours.waypost");
        surveyor.answerFileDialog(m_scratch / "drawings.pdf");
        surveyor.answerDialog([&](QDialog& dialog) {
            surveyor.find<QListWidget>({}, &dialog)->setCurrentRow(1);
            surveyor.press("OK", &dialog);
        });
        surveyor.press("Load");
        surveyor.awaitPlan();
        QCOMPARE(surveyor.plan().page, 1);
        surveyor.setScale();

        // A colleague takes a copy, and the far side of the hall.
        std::filesystem::copy_file(m_scratch / "ours.waypost", m_scratch / "theirs.waypost");
        surveyor.openProject(m_scratch / "theirs.waypost");
        surveyor.startSimulator();
        surveyor.recordRow(0.2);
        surveyor.openProject(m_scratch / "ours.waypost");
        surveyor.startSimulator();
        surveyor.recordRow(0.8);

        surveyor.clickCanvas(surveyor.onPlan(0.4, 0.4));
        surveyor.awaitPoint();
        QCOMPARE(surveyor.project().points.size(), 6U);
        surveyor.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(surveyor.project().points.size(), 5U);

        surveyor.press("Walk");
        surveyor.clickCanvas(surveyor.onPlan(0.1, 0.5));
        surveyor.walkTo(surveyor.onPlan(0.5, 0.5));
        surveyor.pressKey(Qt::Key_P);
        QCOMPARE(surveyor.session().recorder().state(), Recorder::State::Idle);
        surveyor.pressKey(Qt::Key_P);
        surveyor.walkTo(surveyor.onPlan(0.9, 0.5));
        surveyor.screenshot("day-walk");
        surveyor.pressKey(Qt::Key_Escape);
        QVERIFY(scanTable(surveyor.project())
                    .rowsWhere([](const Scan& scan) { return scan.walk && scan.position; })
                    .size() >= 2);

        for (int time = 0; time < 2; ++time) {
            surveyor.answerFileDialog(m_scratch / "theirs.waypost");
            surveyor.answerDialog([&](QDialog& dialog) {
                surveyor.waitUntil([&] { return !dialog.findChild<ui::JobBar*>()->isVisible(); },
                                   "the preview");
                surveyor.screenshot("day-merge");
                surveyor.press("Merge", &dialog);
            });
            surveyor.chooseMenuItem("Merge a colleague's project");
            surveyor.waitUntil([&] { return !surveyor.session().workspace().isSaving(); }, "the merge");
            QCOMPARE(surveyor.project().points.size(), 10U);
        }

        const Path report = m_scratch / "report.pdf";
        surveyor.answerFileDialog(report);
        surveyor.answerDialog([](QDialog&) {}); // the progress bar
        surveyor.chooseMenuItem("Report");
        surveyor.waitUntil([&] { return std::filesystem::exists(report); }, "the report");
        QPdfDocument document(nullptr);
        QCOMPARE(document.load(report.c_str()), QPdfDocument::Error::None);
        QVERIFY(document.pageCount() >= 2);
        QVERIFY(document.getAllText(0).text().contains("simulated", Qt::CaseInsensitive));
    }
};

WAYPOST_SUITE(MainJobTest)
#include "main_job_test.moc"
