#include "core/scanners/simulated_scanner.h"
#include "core/simulation/samples.h"
#include "tests/window/driver.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTreeWidget>

using namespace waypost;
using testing::Driver;

class AdvicePanelTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheErrorAMisclickAndWhereToGoNext()
    {
        // The office's west half, with a scan a point, and one point clicked in the wrong room.
        Project project = makeSample("office");
        project.points.eraseIf([](const Point& point) { return point.at.x > 22; });
        project.scans.eraseIf([&](const StoredScan& scan) {
            return !project.points.contains(scan.point) || *scan.time % 20'000 != 0;
        });
        project.points.modify(project.points.begin()->id, [](Point& point) { point.at = {20, 21}; });
        const testing::Scratch scratch;
        ProjectFile(scratch / "half.waypost", ProjectFile::Access::Create).save({}, project);

        Driver driver;
        driver.openProject(scratch / "half.waypost");
        driver.press("Survey");
        driver.press("Guidance");
        const auto* verdict = driver.find<QLabel>("verdict");
        driver.waitUntil([&] { return verdict->text().contains("Set a target"); }, "the check");
        driver.find<QDoubleSpinBox>("target")->setValue(0.5);
        QVERIFY(verdict->text().contains("Not there yet"));
        QCOMPARE(driver.project().setting("target_p90"), "0.5");
        QCOMPARE(driver.find<QTreeWidget>("suspects")->topLevelItemCount(), 1);
        QVERIFY(driver.find<QTreeWidget>("suspects")->topLevelItem(0)->text(0).contains("x 20.0, y 21.0"));
        driver.waitUntil([&] { return driver.window().findChild<QTreeWidget*>("suggestions")->isVisible(); },
                         "the suggestions");
        driver.screenshot("guidance");

        driver.session().scanners().add(std::make_unique<SimulatedScanner>(project));
        driver.session().recorder().setOptions({.scansPerPoint = 1});
        driver.press("Record here");
        driver.waitUntil([&] { return driver.project().points.size() > project.points.size(); }, "the point");
        QCOMPARE(std::ranges::count_if(driver.project().points,
                                       [](const Point& point) { return point.at.x > 24; }),
                 1);
        QVERIFY(verdict->text().contains("Checking"));
    }
};

WAYPOST_SUITE(AdvicePanelTest)
#include "advice_panel_test.moc"
