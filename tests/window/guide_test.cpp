#include "core/methods/registry.h"
#include "core/monitoring/versions.h"
#include "core/site/parked_car.h"
#include "tests/guide/gallery.h"
#include "tests/window/driver.h"
#include "ui/guide/guide_mode.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

using namespace waypost;
using testing::Driver;

class GuideModeTest : public QObject {
    Q_OBJECT

    /// With a quick model in service.
    Path save(const Project& project) const
    {
        Path path = m_scratch / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile file(path, ProjectFile::Access::Create);
        file.save({}, project);
        trainVersion(file, project, methodNamed("knn"), {});
        return path;
    }

    /// The guide's state, as it goes on changing.
    static const GuideState& enterGuide(Driver& driver)
    {
        driver.pressKey(Qt::Key_5, Qt::ControlModifier);
        const auto& state =
            qobject_cast<ui::GuideMode*>(driver.window().projectView()->mode("guide"))->runner().state();
        driver.waitUntil([&] { return state.has_value(); }, "the guide");
        return *state;
    }

    static void follow(Driver& driver, const QString& subject)
    {
        auto* subjects = driver.find<QComboBox>("subject");
        subjects->setCurrentText(subject);
        QCOMPARE(subjects->currentText(), subject);
        Q_EMIT subjects->activated(subjects->currentIndex());
    }

    static void hurry(Driver& driver) { driver.find<QComboBox>("speed")->setCurrentText("16×"); }

    static void search(Driver& driver, const QString& field, const QString& text)
    {
        Driver::type(driver.find<QLineEdit>(field), text);
        driver.pressKey(Qt::Key_Return);
    }

    static void awaitPlacard(Driver& driver, const char* name, const QString& words)
    {
        const auto* placard = driver.window().findChild<ui::Placard*>(name);
        driver.waitUntil([&] { return placard->isVisible() && placard->accessibleName().contains(words); },
                         qPrintable(words));
    }

    testing::Scratch m_scratch;

private slots:
    void aSampleSetsOffByItself()
    {
        Driver driver;
        driver.openSample("Office");
        const GuideState& state = enterGuide(driver);
        driver.waitUntil([&] { return state.progress && state.progress->along > 2; }, "the tour");
        QVERIFY(state.dot->simulated && state.truth);
        QVERIFY(driver.find<QListWidget>("directions")->count() >= 2);

        driver.pressKey(Qt::Key_Left);
        driver.waitUntil([&] { return !state.isTouring && !state.isPlaying; }, "the arrow key");
    }

    void aCarIsParkedAndFoundAgainAfterARestart()
    {
        const testing::Gallery gallery;
        const Path path = save(gallery.project);
        {
            Driver driver;
            driver.openProject(path);
            const GuideState& state = enterGuide(driver);
            follow(driver, "Simulated walker");
            hurry(driver);
            search(driver, "to", "a1");
            awaitPlacard(driver, "banner", "You have arrived");
            QCOMPARE(driver.session().floor().name, "Upper");
            driver.pressKey(Qt::Key_P);
            const ParkedCar car = parkedCar(driver.project()).value();
            QVERIFY(car.simulated && car.radius && car.floor == gallery.upper);
            VERIFY_NEAR((car.at - state.truth->xy()).length(), 0, 3);
            driver.press("Correct");
            driver.clickCanvas({14.5, 2});
        }
        Driver driver;
        driver.openProject(path);
        const GuideState& state = enterGuide(driver);
        QCOMPARE(driver.find<QLabel>("car")->text(), "My car, at A2");
        follow(driver, "Simulated walker");
        hurry(driver);
        driver.press("Find my car");
        awaitPlacard(driver, "banner", "You have arrived");
        VERIFY_NEAR(distance(*state.truth, {14.5, 2, 4, 1}), 0, 4);
    }

    void routesBetweenPlacesNeedNoDot()
    {
        testing::Gallery gallery;
        Driver driver;
        driver.openProject(save(gallery.project));
        const GuideState& state = enterGuide(driver);
        awaitPlacard(driver, "banner", "Waiting for a scan");
        search(driver, "from", "nurs");
        search(driver, "to", "A1");
        awaitPlacard(driver, "banner", "To A1");
        const auto* directions = driver.find<QListWidget>("directions");
        QCOMPARE(directions->findItems("West stairs", Qt::MatchContains).size(), 1);
        driver.press("Step-free");
        QTRY_COMPARE(directions->findItems("East lift", Qt::MatchContains).size(), 1);

        search(driver, "to", "vault");
        awaitPlacard(driver, "banner", "walls close off");
        ui::Canvas& canvas = driver.session().canvas();
        const QColor vault =
            canvas.grab().toImage().pixelColor(canvas.view().toScreen(Metres{38.5, 1.5}).toPoint());
        QVERIFY(vault.red() > vault.blue() + 40);
        driver.screenshot("guide-no-route");

        driver.session().workspace().edit("Door", [&](Project& project) {
            project.strokes.put(
                {.floor = gallery.lower, .blocks = false, .width = 2, .points = {{36, 7}, {36, 9}}});
        });
        driver.waitUntil([&] { return state.progress->line != nullptr; }, "the route through the new door");
    }

    void aCrewIsWatchedAndItsVisitsAreKept()
    {
        testing::Gallery gallery;
        gallery.project.devices.put({uidOfName("<i>Kit</i>"), "<i>Kit</i>", 15});
        Driver driver;
        driver.openProject(save(gallery.project));
        const GuideState& state = enterGuide(driver);
        const Timestamp start = currentTime() - 20'000;
        for (Timestamp time = 0; time <= 20'000; time += 1000) {
            Q_EMIT driver.session().scanners().scanned(gallery.scanAt({27, 15}, start + time, "Waiter"),
                                                       nullptr);
            LiveScan loud = gallery.scanAt({time < 8000 ? 6.0 : 18.0, 6}, start + time, "<i>Kit</i>");
            for (Heard& heard : loud.heard) {
                heard.level += 15;
            }
            Q_EMIT driver.session().scanners().scanned(loud, nullptr);
        }
        awaitPlacard(driver, "alert", "<i>Kit</i> left Nursery");
        awaitPlacard(driver, "zoneMessage", "<b>Two</b> for one");
        QCOMPARE(state.crew.size(), 2U);
        VERIFY_NEAR(distance(state.crew[0].fix.position, {18, 6}), 0, 2.5);

        driver.press("Visits");
        const auto* table = driver.find<QTreeWidget>("visits");
        QTRY_COMPARE(table->topLevelItemCount(), 2);
        QCOMPARE(table->topLevelItem(0)->text(2), "20 s");
        driver.screenshot("guide-crew");
        driver.find<QComboBox>("visitKind")->setCurrentIndex(1);
        QTRY_COMPARE(table->topLevelItemCount(), 0);
    }

    void aReplaySaysWhetherTheModelKnowsTheWalk()
    {
        testing::Gallery gallery;
        gallery.addWalk("Monday", {{0, {5, 5}}, {5000, {10, 5}}});
        gallery.project.surveys.modifyIf(std::mem_fn(&Survey::test),
                                         [](Survey& survey) { survey.test = false; });
        gallery.addWalk("Tuesday", {{10'000, {14, 15}}, {20'000, {27, 15}}});
        Driver driver;
        driver.openProject(save(gallery.project));
        const GuideState& state = enterGuide(driver);
        follow(driver, "Learned walk Monday");
        QTRY_VERIFY(driver.find<QLabel>("guideNote")->text().contains("better than in life"));
        follow(driver, "Unseen walk Tuesday");
        QTRY_VERIFY(state.dot && state.dot->name == "Tuesday");
        hurry(driver);
        driver.waitUntil([&] { return !state.isPlaying; }, "the end of the walk");
        VERIFY_NEAR(state.truth->x, 27, 1e-9);
        VERIFY_NEAR(distance(state.dot->fix.position, *state.truth), 0, 4);
    }

    void noAlarmIsLostAmongMany()
    {
        testing::Gallery gallery;
        Driver driver;
        driver.openProject(save(gallery.project));
        enterGuide(driver);
        const Timestamp start = currentTime() - 20'000;
        for (int child = 0; child < 8; ++child) {
            for (Timestamp time = 0; time <= 20'000; time += 1000) {
                Q_EMIT driver.session().scanners().scanned(
                    gallery.scanAt({time < 8000 ? 6.0 : 18.0, 6}, start + time, std::to_string(child)),
                    nullptr);
            }
        }
        awaitPlacard(driver, "alert", "and 2 more");
    }
};

WAYPOST_SUITE(GuideModeTest)
#include "guide_test.moc"
