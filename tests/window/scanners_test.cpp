#include "core/base/random.h"
#include "core/calibration/calibration.h"
#include "core/site/project_scans.h"
#include "core/site/rulings.h"
#include "tests/window/driver.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSettings>
#include <QSpinBox>
#include <QTreeWidget>

namespace waypost::testing {

class ScannersTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    /// A corridor that a laptop surveyed with a hotspot in the pocket, and a phone that reads 6 dB low.
    Path corridor()
    {
        Random random(1);
        Project project;
        const Uid floor = project.floors.put({.name = "Ground"});
        const Uid survey = surveyNamed(project, "Monday", false);
        for (int step = 0; step < 60; ++step) {
            const Uid point = project.points.put({.floor = floor, .at = {2.0 * step, 3.0 * (step % 2)}});
            const auto level = [&](double mean) { return static_cast<float>(random.normal(mean, 2)); };
            addScan(project,
                    {.device = "laptop",
                     .heard = {{"a", level(-65)}, {"b", level(-70)}, {"c", level(-40), "Kim"}}},
                    {.survey = survey, .point = point});
            if (step < 20) {
                addScan(project, {.device = "phone", .heard = {{"a", level(-71)}, {"b", level(-76)}}},
                        {.survey = survey, .point = point});
            }
        }
        Path path = m_folder / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile(path, ProjectFile::Access::Create).save({}, project);
        return path;
    }

    static QByteArray post(const QString& address, int level)
    {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        QNetworkRequest request(address + "/data");
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        QNetworkReply* reply =
            network.post(request, "{\"s\": {\"wifi\": {\"a\": " + QByteArray::number(level) + "}}}");
        return QTest::qWaitFor([&] { return reply->isFinished(); }, 20000) ? reply->readAll() : QByteArray();
    }

private slots:
    void cleanup() { QSettings().remove("scanners"); }

    void withNoRadioItSaysSoAndSimulatesNothing()
    {
        Driver driver;
        driver.openProject(corridor());
        QTRY_VERIFY(driver.find<QLabel>("scannerAdvice")->text().contains("needs NetworkManager"));
        QVERIFY(driver.session().scanners().scanners().empty());
        driver.screenshot("scanners-none");

        driver.addScanner("Monday");
        QTRY_VERIFY(driver.session().scanners().scanners().at(0)->check().freshPerSecond() > 0);
        QCOMPARE(driver.find<QLabel>("badge")->text(), "Simulated");
        driver.press("Remove this scanner");
        QTRY_VERIFY(driver.session().scanners().scanners().empty());
    }

    void remembersHardwareButNotInASample()
    {
        Driver driver;
        const Path path = corridor();
        driver.openProject(path);
        driver.answerDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("serialPort", &dialog)->setCurrentText((m_folder / "ttyUSB0").c_str());
            driver.screenshot("scanners-serial");
            dialog.accept();
        });
        driver.addScanner("Serial");
        driver.chooseMenuItem("Close project");
        driver.openSample("Office");
        QCOMPARE(driver.session().scanners().scanners().size(), 1);
        QVERIFY(driver.session().scanners().scanners()[0]->isSimulated());
        driver.openProject(path);
        QVERIFY(driver.find<QLabel>("scannerState")->text().contains("ttyUSB0 is not there"));
        driver.addScanner("Simulator");
        driver.screenshot("scanners-two");
    }

    void aMistypedPortGivesWayToTheRightOne()
    {
        Driver driver;
        driver.openProject(corridor());
        for (const char* port : {"ttyUSB0,9600", "ttyUSB0"}) {
            driver.answerDialog([&](QDialog& dialog) {
                driver.find<QComboBox>("serialPort", &dialog)->setCurrentText((m_folder / port).c_str());
                dialog.accept();
            });
            driver.addScanner("Serial");
        }
        QCOMPARE(driver.session().scanners().scanners().size(), 1);
        QCOMPARE(driver.session().scanners().scanners()[0]->name(), "Serial ttyUSB0");
    }

    void aPostJoinsThePointBeingRecordedOrElseTheCrowd()
    {
        Driver driver;
        driver.openProject(corridor());
        driver.answerDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("reach", &dialog)->setCurrentText("This computer, with the token");
            driver.find<QSpinBox>("httpPort", &dialog)->setValue(0);
            driver.screenshot("scanners-phones");
            dialog.accept();
        });
        driver.addScanner("Phones");
        const QString address = driver.find<QLabel>("address")->text();
        QVERIFY(address.startsWith("http://127.0.0.1:"));
        driver.find<QDialog>()->close();

        QVERIFY(post(address, -50).contains("crowd"));
        QVERIFY(!isCalibrationOn(driver.project()));
        driver.clickCanvas({31, 8});
        for (int scan = 0; scan < driver.session().recorder().options().scansPerPoint; ++scan) {
            QVERIFY(post(address, -60 - scan).contains("Recorded"));
        }
        QCOMPARE(driver.session().recorder().state(), Recorder::State::Idle);
        QCOMPARE(driver.project().scans.size(), 80 + 1 + 5);
        QCOMPARE(std::ranges::count(driver.project().scans, Uid::None, &StoredScan::point), 1);

        // Recording is what switches calibration on.
        QTRY_VERIFY(isLeftOut(driver.project(), "c"));
        VERIFY_NEAR(driver.project().devices.at(uidOfName("phone")).offset, -6, 1.5);
    }

    void theUserOverrulesCalibration()
    {
        Driver driver;
        driver.openProject(corridor());
        driver.press("Calibration");
        const auto* suspects = driver.find<QTreeWidget>("suspects");
        QTRY_COMPARE(suspects->topLevelItemCount(), 1);
        QVERIFY(driver.project().devices.empty());
        driver.press("Calibrate the fingerprints");
        QTRY_COMPARE(suspects->topLevelItem(0)->checkState(0), Qt::Checked);
        driver.screenshot("calibration");

        suspects->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QVERIFY(!isLeftOut(driver.project(), "c"));
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isLeftOut(driver.project(), "c"));
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(driver.project().devices.empty() && !isLeftOut(driver.project(), "c"));
    }
};

WAYPOST_SUITE(ScannersTest)

} // namespace waypost::testing

#include "scanners_test.moc"
