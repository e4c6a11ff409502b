#include "core/plans/floors.h"
#include "tests/window/driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace waypost {
namespace {

using testing::Driver;

/// A window on an empty hall of 40 by 20 m with a floor above it, and the layout tools up.
struct LayoutDesk {
    LayoutDesk()
    {
        user.newProject(scratch / "site.waypost");
        user.session().workspace().store([](Project& project) {
            const Uid floor = addFloor(project, "Ground");
            addFloor(project, "Upper");
            project.strokes.put({.floor = floor,
                                 .blocks = false,
                                 .filled = true,
                                 .points = {{0, 0}, {40, 0}, {40, 20}, {0, 20}}});
        });
        user.session().canvas().fit({{-2, -2}, {42, 22}});
        user.press("Walls and zones");
    }

    void awaitRoute(const Position& to, bool exists)
    {
        user.waitUntil(
            [&] {
                const Router* router = user.session().router();
                return router && router->route({5, 10}, to).route.has_value() == exists;
            },
            "the walkable space");
    }

    void undo() { user.session().workspace().undoStack().undo(); }

    testing::Scratch scratch;
    Driver user;
};

} // namespace

class LayoutToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aWallClosesTheWayAndTheBrushOpensIt()
    {
        LayoutDesk desk;
        desk.awaitRoute({35, 10}, true);
        desk.user.press("Wall");
        desk.user.clickCanvas({20, -1});
        desk.user.clickCanvas({20, 21});
        desk.user.pressKey(Qt::Key_Return);
        desk.awaitRoute({35, 10}, false);

        desk.user.press("Brush");
        desk.user.dragOnCanvas({18, 4}, {22, 4});
        desk.awaitRoute({35, 10}, true);
        desk.user.screenshot("layout-brush");
        desk.undo();
        desk.awaitRoute({35, 10}, false);

        desk.user.press("Select");
        desk.user.clickCanvas({20, 15});
        desk.user.pressKey(Qt::Key_Delete);
        desk.awaitRoute({35, 10}, true);
    }

    void aZoneIsDrawnNamedReshapedAndDeleted()
    {
        LayoutDesk desk;
        desk.user.press("Zone");
        for (const Metres corner : {Metres{2, 2}, {12, 2}, {12, 9}, {2, 2}}) {
            desk.user.clickCanvas(corner);
        }
        const auto zone = [&] { return *desk.user.project().zones.begin(); };
        QCOMPARE(zone().outline.size(), 3);
        Driver::type(desk.user.find<QLineEdit>("layoutName"), "<b>x</b>");
        Driver::type(desk.user.find<QLineEdit>("zoneMessage"), "Two for one");
        desk.user.press("Safe: alert when someone leaves it");
        QVERIFY(zone().name == "<b>x</b>" && zone().message == "Two for one" && zone().safe);
        desk.user.screenshot("layout-zone");
        desk.undo();
        QCOMPARE(desk.user.find<QLineEdit>("layoutName")->text(), "Zone 1");

        desk.user.press("Select");
        desk.user.dragOnCanvas({12, 9}, {15, 15});
        VERIFY_NEAR((zone().outline[2] - Metres{15, 15}).length(), 0, 0.2);
        VERIFY_NEAR((zone().outline[0] - Metres{2, 2}).length(), 0, 0.2);
        desk.user.pressKey(Qt::Key_Delete);
        QVERIFY(desk.user.project().zones.empty());

        desk.user.press("Zone");
        desk.user.find<QComboBox>("zoneShape")->setCurrentIndex(1);
        desk.user.clickCanvas({30, 5});
        QCOMPARE(zone().outline.size(), 1);
    }

    void aLinkJoinsTheTickedFloors()
    {
        LayoutDesk desk;
        const Position upstairs{5, 10, defaultStoreyHeight, 1};
        desk.awaitRoute(upstairs, false);
        desk.user.press("Link");
        desk.user.clickCanvas({30, 10});
        desk.awaitRoute(upstairs, true);
        desk.user.screenshot("layout-link");

        desk.user.press("Select");
        desk.user.session().showFloor(desk.user.project().floorNamed("Upper")->id);
        desk.user.session().canvas().fit({{-2, -2}, {42, 22}});
        desk.user.dragOnCanvas({30, 10}, {36, 10});
        VERIFY_NEAR(desk.user.project().links.begin()->landings[0].at.x, 30, 0.2);
        VERIFY_NEAR(desk.user.project().links.begin()->landings[1].at.x, 36, 0.2);
        desk.user.find<QListWidget>("linkFloors")->item(1)->setCheckState(Qt::Unchecked);
        desk.awaitRoute(upstairs, false);
    }
};

WAYPOST_SUITE(LayoutToolsTest)

} // namespace waypost

#include "layout_test.moc"
