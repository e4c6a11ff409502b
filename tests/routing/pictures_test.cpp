#include "core/layout/venue_of.h"
#include "core/plans/floors.h"
#include "core/plans/placement.h"
#include "core/plans/plan_file.h"
#include "core/routing/router.h"
#include "tests/routing/sites.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QPainter>

using namespace waypost;
using namespace waypost::testing;

/// Walkable space from the lines of a picture.
class PicturesTest : public QObject {
    Q_OBJECT

    struct Style {
        double wall = 0;  ///< metres thick
        double pixel = 0; ///< metres
        double degrees = 0;
        QColor paper = Qt::white;
        QColor ink = Qt::black;
        double frame = 0; ///< metres thick
    };

    /// A building of 30 x 20 m: a hall along the bottom, and three rooms above it, of which the last has no
    /// door.
    static void drawOffice(QPainter& painter, const Style& style)
    {
        painter.fillRect(QRectF(0, 0, 30, 12),
                         style.paper.lightness() > 128 ? QColor(0xd5, 0xe5, 0xf5) : style.paper);
        painter.setPen(QPen(style.ink, style.wall, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(QRectF(0, 0, 30, 20));
        painter.drawLines(QList<QLineF>{
            {0, 12, 4, 12}, {5, 12, 14, 12}, {15, 12, 30, 12}, {10, 12, 10, 20}, {20, 12, 20, 20}});
        painter.setPen(QPen(style.ink, 0.025));
        for (const double hinge : {4, 14}) {
            painter.drawLine(QLineF(hinge, 12, hinge, 13));
            painter.drawArc(QRectF(hinge - 1, 11, 2, 2), 0, -90 * 16);
        }
        for (int line = 0; line < 15; ++line) {
            painter.drawLine(QLineF(20 + 0.35 * line, 3, 22 + 0.35 * line, 8)); // hatching
        }
        for (int line = 1; line < 4 && style.wall > 0.1; ++line) {
            painter.drawLine(QLineF(2.5 * line, 0, 2.5 * line, 5)); // parking bays
        }
        painter.drawLine(QLineF(0, -2, 30, -2)); // a dimension
        painter.translate(11, 6);
        painter.scale(0.01, -0.01);
        QFont font = painter.font();
        font.setPixelSize(90);
        font.setBold(true);
        painter.setFont(font);
        painter.drawText(QPointF(), "MAIN HALL");
    }

    /// The picture spans 50 x 44 m about the building's middle.
    static Project projectOf(const Style& style, const QTransform& turn)
    {
        QImage image(qRound(50 / style.pixel), qRound(44 / style.pixel), QImage::Format_RGB32);
        image.fill(style.paper);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(1 / style.pixel, -1 / style.pixel);
        painter.translate(25, -22);
        if (style.frame > 0) {
            painter.setPen(QPen(style.ink, style.frame));
            painter.drawRect(QRectF(-24, -21, 48, 42));
            painter.drawRect(QRectF(10, -21, 14, 4)); // the title block
        }
        painter.setTransform(turn, true);
        drawOffice(painter, style);
        painter.end();
        QBuffer png;
        image.save(&png, "png", 90);
        Plan plan = planFromBytes("office.png", png.data().toStdString());
        plan.transform = {{-25, 22}, {style.pixel, 0}, {0, -style.pixel}};
        plan.scaled = true;
        Project project;
        setPlan(project, addFloor(project), plan);
        return project;
    }

private slots:
    void wallsBlockAndOtherMarksDoNot_data()
    {
        QTest::addColumn<Style>("style");
        QTest::newRow("heavy") << Style{0.2, 0.025};
        QTest::newRow("turned") << Style{0.2, 0.025, 23};
        QTest::newRow("one pen") << Style{0.035, 0.025};
        QTest::newRow("one pen, turned") << Style{0.035, 0.025, 38};
        QTest::newRow("in a light frame") << Style{.wall = 0.2, .pixel = 0.025, .frame = 0.05};
        QTest::newRow("in a heavy frame") << Style{.wall = 0.035, .pixel = 0.025, .frame = 0.2};
        QTest::newRow("coarse") << Style{0.3, 0.1};
        QTest::newRow("blueprint") << Style{0.2, 0.05, 0, QColor(0x10, 0x30, 0x70), Qt::white};
    }

    void wallsBlockAndOtherMarksDoNot()
    {
        QFETCH(Style, style);
        const QTransform turn = QTransform().rotate(style.degrees).translate(-15, -10);
        const auto at = [&](double x, double y) {
            const QPointF spot = turn.map(QPointF(x, y));
            return Position{spot.x(), spot.y()};
        };
        const Router router(venueOf(projectOf(style, turn)));
        const Ground& ground = router.venue().grounds[0];
        QVERIFY2(ground.isClear(at(10, 6.3).xy(), at(19, 6.3).xy()), "the label");
        QVERIFY2(ground.isClear(at(19, 5).xy(), at(29, 5).xy()), "the hatching");
        QVERIFY2(ground.isClear(at(1, 3).xy(), at(9, 3).xy()), "the bays");
        for (const Position& outdoors : {at(-2, 10), at(15, 22), at(32, -1)}) {
            QVERIFY(!ground.isOpen(outdoors.xy()));
        }
        const auto doorToDoor = router.route(at(4.5, 18), at(14.5, 18)).route;
        QVERIFY(doorToDoor);
        VERIFY_NEAR(doorToDoor->metres, 6 + 9 + 6, 1.2);
        QVERIFY(!router.route(at(4.5, 18), at(25, 16)).route);
    }

    void strokesLieOverThePlanInOrder()
    {
        Project project = projectOf({0.2, 0.05}, QTransform::fromTranslate(-15, -10));
        const Uid floor = project.floors.begin()->id;
        const auto entersThirdRoom = [&] {
            return Router(venueOf(project)).route({10, -1}, {10, 6}).route.has_value();
        };
        project.strokes.put({.floor = floor, .blocks = false, .width = 1, .points = {{10, 2}}});
        QVERIFY(entersThirdRoom());
        project.strokes.put({.floor = floor, .points = {{8, 1.7}, {12, 2.3}}}); // of no width at all
        QVERIFY(!entersThirdRoom());
        project.strokes.put({.floor = floor, .blocks = false, .width = 2, .points = {{0, -5}, {0, -60}}});
        QVERIFY(groundOf(project, floor).isClear({0, -5}, {0, -60})); // out of the building and off the sheet
        QVERIFY(!entersThirdRoom());
    }

    void aPlanWithNoPlaceInTheSiteGivesNoWalls()
    {
        const Project placed = projectOf({0.2, 0.1}, {});
        const Uid floor = placed.floors.begin()->id;
        for (const auto flag : {&Plan::scaled, &Plan::carriesSurvey}) {
            Project project = placed;
            project.plans.modify(floor, [&](Plan& plan) { plan.*flag = false; });
            QVERIFY(!groundOf(project, floor).isKnown());
        }
    }

    void aFloorWithNoPlanReachesRoundItsSurvey()
    {
        Project project;
        const Uid floor = addFloor(project);
        project.strokes.put({.floor = floor, .width = 0.2, .points = {{0, -3}, {0, 3}}});
        const Project unsurveyed = project;
        project.points.put({.floor = floor, .at = {40, 0}});
        QVERIFY(!haveSameVenue(unsurveyed, project));
        VERIFY_NEAR(Router(venueOf(project)).route({-4, 0}, {40, 0}).route.value().metres, 5 + 40.1, 1);
    }

    void aRealOfficeHasItsRoomsOffTheCorridor()
    {
        REQUIRE_PUBLIC_DATA();
        Project project;
        const Plan plan = readPlan(publicData("drift/office/plan.png"));
        setPlan(project, addFloor(project), plan);
        const Router router(venueOf(project));
        const auto at = [&](double x, double y) {
            const Metres spot = plan.transform.toMetres({x, y});
            return Position{spot.x, spot.y};
        };
        for (const Pixels room : {Pixels{190, 190},
                                  {470, 120},
                                  {1650, 250},
                                  {4220, 250},
                                  {100, 830},
                                  {2300, 830},
                                  {3480, 830},
                                  {5100, 250},
                                  {5100, 700}}) {
            QVERIFY2(router.route(at(2000, 620), at(room.x, room.y)).route,
                     qPrintable(QString::number(room.x)));
        }
        // Neighbours by the window, 7 m apart, are two rooms' depths apart on foot.
        QVERIFY(router.route(at(1650, 120), at(2020, 120)).route->metres > 22);
    }
};

WAYPOST_SUITE(PicturesTest)
#include "pictures_test.moc"
