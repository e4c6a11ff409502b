#include "core/monitoring/versions.h"
#include "tests/fusion/ageing_hall.h"
#include "tests/window/driver.h"
#include "ui/charts/chart_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

using namespace waypost;
using testing::Driver;
using ui::Chart;
using ui::ChartView;

class MonitorTest : public QObject {
    Q_OBJECT

    static void openMonitor(Driver& driver, const Path& path, const ScanTable& table)
    {
        Project project;
        addScans(project, table);
        ProjectFile(path, ProjectFile::Access::Create).save({}, project);
        driver.openProject(path);
        driver.press("Monitor");
        driver.find<QComboBox>("monitorMethod")->setCurrentText("field");
    }

    static void pressWhenEnabled(Driver& driver, const QString& text)
    {
        const auto isReady = [&](const QPushButton* button) {
            return button->text() == text && button->isVisible() && button->isEnabled();
        };
        driver.waitUntil(
            [&] { return std::ranges::any_of(driver.window().findChildren<QPushButton*>(), isReady); },
            "the button");
        driver.press(text);
    }

    testing::Scratch m_scratch;

private slots:
    void theSliderDrivesTheMapAndTheTransmitterList()
    {
        Driver driver;
        openMonitor(driver, m_scratch / "ageing.waypost", testing::ageingHall());
        auto* slider = driver.find<QSlider>("time");
        driver.waitUntil([&] { return slider->value() == 2; }, "the last period");
        const Chart& chart = driver.find<ChartView>("errorOverTime")->chart();
        QCOMPARE(chart.series.size(), 2U);
        QVERIFY(chart.series[1].y.back() < chart.series[0].y.back());
        auto* transmitters = driver.find<QTreeWidget>("changedTransmitters");
        QCOMPARE(transmitters->findItems("Lost", Qt::MatchExactly, 1).size(), 6);

        driver.find<QComboBox>("monitorLayer")->setCurrentText("Where the map is stale");
        const auto isWestDark = [&] {
            ui::Canvas& canvas = driver.session().canvas();
            return canvas.grab()
                       .toImage()
                       .pixelColor(canvas.view().toScreen(Metres{6, 10}).toPoint())
                       .green() < 130;
        };
        driver.waitUntil(isWestDark, "the stale west end");
        driver.screenshot("monitor-stale");
        QTest::keyClick(slider, Qt::Key_Left);
        QCOMPARE(transmitters->topLevelItemCount(), 0);
        driver.waitUntil(std::not_fn(isWestDark), "the quiet month");

        auto* view = driver.find<ChartView>("errorOverTime");
        QTest::mouseClick(view, Qt::LeftButton, {}, {view->width() - 2, view->height() / 2});
        QCOMPARE(slider->value(), 2);
    }

    void theModelIsUpdatedRolledBackAndExported()
    {
        Driver driver;
        testing::Hall hall;
        openMonitor(driver, m_scratch / "versions.waypost", hall.survey());
        driver.press("Model");
        auto* versions = driver.find<QTreeWidget>("modelVersions");
        pressWhenEnabled(driver, "Train");
        driver.waitUntil([&] { return versions->topLevelItemCount() == 1; }, "the first version");
        QVERIFY(driver.find<ChartView>("errorOverTime")->chart().placeholder.contains("add a later survey"));

        driver.session().workspace().store([&](Project& project) { addScans(project, hall.crowd(100)); });
        pressWhenEnabled(driver, "Update the model with the new scans");
        driver.waitUntil([&] { return versions->topLevelItemCount() == 2; }, "the second version");
        versions->setCurrentItem(versions->topLevelItem(1));
        pressWhenEnabled(driver, "Roll back");
        driver.waitUntil([&] { return versions->topLevelItemCount() == 3; }, "the third version");
        driver.screenshot("monitor-versions");

        const Path exported = m_scratch / "site.wpm";
        driver.answerFileDialog(exported);
        driver.press("Export");
        driver.waitUntil([&] { return std::filesystem::exists(exported); }, "the export");
        QVERIFY(readFile(exported) == modelOfVersion(*driver.session().workspace().file(), 1));
    }
};

WAYPOST_SUITE(MonitorTest)
#include "monitor_test.moc"
