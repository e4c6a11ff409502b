#include "core/site/project_scans.h"
#include "core/site/survey_edits.h"
#include "tests/support/made_up_project.h"
#include "tests/window/driver.h"

#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QTreeWidget>
#include <QWheelEvent>

using namespace waypost;
using testing::Driver;

class SurveyTest : public QObject {
    Q_OBJECT

    class SteadyScanner : public Scanner {
    public:
        QString name() const override { return "steady"; }
        bool isSimulated() const override { return true; }
        void start() override { startTimer(5); }

    protected:
        void timerEvent(QTimerEvent* /*event*/) override
        {
            Q_EMIT scanned({.started = currentTime(),
                            .time = currentTime(),
                            .simulated = true,
                            .heard = {{"aa:bb", -50}}});
        }
    };

    Path savedProject()
    {
        Path path = m_scratch / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile(path, ProjectFile::Access::Create).save({}, testing::madeUpProject());
        return path;
    }

    static void awaitIdle(Driver& driver)
    {
        driver.waitUntil([&] { return driver.session().recorder().state() == Recorder::State::Idle; },
                         "the point");
    }

    testing::Scratch m_scratch;

private slots:
    void withNoScannerAClickRecordsNothingAndSaysWhy()
    {
        Driver driver;
        driver.openProject(savedProject());
        driver.clickCanvas({5, 3});
        QVERIFY(driver.message().contains("No scanner"));
        QCOMPARE(driver.session().recorder().state(), Recorder::State::Idle);
    }

    void aFloorWithNoPlanCanBeSurveyed()
    {
        Driver driver;
        driver.newProject(m_scratch / "bare.waypost");
        driver.press("Add");
        driver.press("Survey");
        driver.session().scanners().add(std::make_unique<SteadyScanner>());
        driver.clickCanvas({2, 1});
        awaitIdle(driver);
        VERIFY_NEAR(scanTable(driver.project()).scans.at(0).position->x, 2, 1e-9);
    }

    void zoomHoldsThePointerAndDraggingDropsNoPoint()
    {
        Driver driver;
        driver.openProject(savedProject());
        driver.session().scanners().add(std::make_unique<SteadyScanner>());
        ui::Canvas& canvas = driver.session().canvas();
        const QPointF at = canvas.view().toScreen(Metres{5, 3});
        const double zoom = canvas.view().pixelsPerMetre;
        QWheelEvent wheel(at, canvas.mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QCOMPARE(canvas.view().pixelsPerMetre, 1.25 * zoom);
        VERIFY_NEAR((canvas.view().toMetres(at) - Metres{5, 3}).length(), 0, 1e-9);

        driver.dragOnCanvas({5, 3}, {6, 3});
        QCOMPARE(driver.session().recorder().state(), Recorder::State::Idle);
        VERIFY_NEAR(canvas.view().toMetres(at).x, 4, 1e-9);
    }

    void recordsMovesDeletesAndUndoes()
    {
        Driver driver;
        driver.openProject(savedProject());
        driver.session().scanners().add(std::make_unique<SteadyScanner>());
        driver.clickCanvas({5, 3});
        awaitIdle(driver);
        const Uid point = driver.session().recorder().target().id;
        VERIFY_NEAR((driver.project().points.at(point).at - Metres{5, 3}).length(), 0, 1e-9);
        QCOMPARE(tallyByPoint(driver.project()).at(point).all, 5U);
        QVERIFY(driver.find<QLabel>("badge"));

        driver.press("Select");
        driver.dragOnCanvas({5, 3}, {7, 2});
        VERIFY_NEAR(scanTable(driver.project()).scans.back().position->x, 7, 1e-9);
        const Uid lastScan = scanTable(driver.project()).scans.back().id;
        driver.press("Record again");
        awaitIdle(driver);
        QCOMPARE(tallyByPoint(driver.project()).at(point).all, 5U);
        QVERIFY(!driver.project().scans.contains(lastScan));

        driver.clickCanvas({7, 2});
        driver.pressKey(Qt::Key_Delete);
        QVERIFY(!driver.project().points.contains(point));
        for (int step = 0; step < 3; ++step) {
            driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        }
        VERIFY_NEAR(driver.project().points.at(point).at.x, 5, 1e-9);
        driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        VERIFY_NEAR(driver.project().points.at(point).at.x, 7, 1e-9);
    }

    void spaceRecordsThePlannedPointsAndEscapeCancels()
    {
        Driver driver;
        driver.openProject(savedProject());
        driver.session().scanners().add(std::make_unique<SteadyScanner>());
        driver.press("Grid");
        driver.dragOnCanvas({1, 3}, {5, 4.5});
        QCOMPARE(driver.project().points.size(), 7U);
        driver.pressKey(Qt::Key_Space);
        QCOMPARE(driver.session().recorder().state(), Recorder::State::AtPoint);
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(tallyByPoint(driver.project()).size(), 4U);
        for (int planned = 0; planned < 3; ++planned) {
            driver.pressKey(Qt::Key_Space);
            awaitIdle(driver);
        }
        QCOMPARE(tallyByPoint(driver.project()).size(), 7U);
    }

    void switchesADeviceOffFromTheList()
    {
        Driver driver;
        driver.openProject(savedProject());
        driver.press("Scans");
        driver.find<QComboBox>("grouping")->setCurrentText("By device");
        auto* list = driver.find<QTreeWidget>("groups");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(1)).topLeft() + QPoint(10, 8));
        QCOMPARE(scanTable(driver.project()).size(), 5U);
    }

    void aForeignFileIsRefusedAndTheOpenProjectStays()
    {
        Driver driver;
        driver.openProject(savedProject());
        writeFile(m_scratch / "foreign.waypost", std::string(2000, 'x'));
        QString said;
        driver.answerDialog([&](QDialog& dialog) {
            said = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.accept();
        });
        driver.window().openProject(m_scratch / "foreign.waypost");
        QTRY_VERIFY(said.contains("not a Waypost project"));
        QCOMPARE(driver.project().scans.size(), 10U);
    }

    void exportsTheViewWithPointsWhereTheScreenHasThem()
    {
        Driver driver;
        driver.openProject(savedProject());
        for (const char* name : {"view.png", "view.svg", "view.pdf"}) {
            driver.answerFileDialog(m_scratch / name);
            driver.chooseMenuItem("Export the plan view");
        }
        const QPoint point = (2 * driver.session().canvas().view().toScreen(Metres{4, 1})).toPoint();
        QCOMPARE(QImage((m_scratch / "view.png").c_str()).pixelColor(point), ui::ink::accent);
        QVERIFY(readFile(m_scratch / "view.svg").find("<svg") != std::string::npos);
        QVERIFY(readFile(m_scratch / "view.pdf").starts_with("%PDF"));
    }

    void aClickFindsThePointAtItsOwnHeightInAStack()
    {
        Driver driver;
        driver.newProject(m_scratch / "stack.waypost");
        driver.press("Add");
        driver.press("Survey");
        driver.session().workspace().edit("Stack", [](Project& project) {
            for (const double z : {0, 1}) {
                project.points.put({.floor = project.floors.begin()->id, .at = {2, 1}, .z = z});
            }
        });
        driver.session().scanners().add(std::make_unique<SteadyScanner>());
        driver.session().recorder().setOptions({.survey = "Yesterday"});
        driver.clickCanvas({2, 1});
        awaitIdle(driver);
        QCOMPARE(driver.project().points.size(), 2U);
        QVERIFY(scanTable(driver.project()).scans.at(0).position->z == 0);
        QVERIFY(
            driver.project().surveys.begin()->name.starts_with(ui::formatDay(currentTime()).toStdString()));
    }
};

WAYPOST_SUITE(SurveyTest)
#include "survey_test.moc"
