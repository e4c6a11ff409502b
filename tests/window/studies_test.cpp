#include "tests/window/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/studies/study_window.h"

#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

using namespace waypost;
using testing::Driver;

class StudyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aStudyRunsFromTheMenuCanBeCancelledAndShowsThePaperBesideOurs()
    {
        Driver driver;
        driver.chooseMenuItem("Grey wolves");
        auto* window = driver.find<ui::StudyWindow>();
        QVERIFY(window->windowTitle().contains("simulated"));
        driver.find<QToolButton>({}, window)->click();
        QVERIFY(!window->findChild<ui::ChartView*>());

        driver.find<QSpinBox>({}, window)->setValue(1);
        driver.press("Run", window);
        driver.waitUntil([&] { return window->findChild<ui::ChartView*>() != nullptr; }, "the charts");
        const ui::Chart& rounds = window->findChildren<ui::ChartView*>().at(1)->chart();
        QCOMPARE(rounds.x.categories.first(), "igwo-grnn");
        QCOMPARE(rounds.series.back().y, (std::vector<double>{13, 16, 24, 34}));
        driver.press("Table", window);
        QCOMPARE(driver.find<QTreeWidget>({}, window)->topLevelItemCount(), 30);
    }
};

WAYPOST_SUITE(StudyWindowTest)
#include "studies_test.moc"
