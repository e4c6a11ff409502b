#include "core/plans/floors.h"
#include "core/plans/placement.h"
#include "core/plans/plan_file.h"
#include "core/plans/straightening.h"
#include "core/site/project_scans.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QPainter>

namespace waypost {

constexpr Pixels door{150, 120};

/// A 400 x 300 plan with a black dot at the door, where there is a point with a scan and a walk's mark.
struct SurveyedFloor {
    SurveyedFloor()
    {
        QImage image = QImage(400, 300, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(door.x - 3, door.y - 3, 6, 6, Qt::black);
        QBuffer png;
        image.save(&png, "PNG");
        setPlan(project, floor, planFromBytes("a.png", png.data().toStdString()));
        const Metres at = plan().transform.toMetres(door);
        point = project.points.put({.floor = floor, .at = at, .z = 1});
        walk = project.walks.put({.floor = floor, .marks = {{0, at}}});
        addScan(project, {}, {.survey = surveyNamed(project, "day", false), .point = point});
    }

    Plan plan() const { return project.plans.at(floor); }
    Metres pointAt() const { return project.points.at(point).at; }

    Project project;
    Uid floor = addFloor(project);
    Uid point;
    Uid walk;
};

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void aLengthSetsTheScaleAndItsError()
    {
        const Plan plan = scaledBy(SurveyedFloor().plan(), {{0, 0}, {300, 400}, 50, 2});
        VERIFY_NEAR((plan.bounds().high - Metres{40, 30}).length(), 0, 1e-12);
        VERIFY_NEAR(*plan.scaleError, std::sqrt(8.0) / 500, 1e-12);
        QVERIFY(checkLength(plan, {{0, 0}, {200, 0}, 20.3}).agrees);
        QVERIFY(!checkLength(plan, {{0, 0}, {200, 0}, 20.4}).agrees); // 2·20·√(32e-6 + 50e-6) = 0.362
        VERIFY_FAILS(scaledBy(plan, {door, door, 5}), "same spot");
        VERIFY_FAILS(scaledBy(plan, {{}, door, -5}), "must be from");
    }

    void pointsAndMarksStayOnTheirLandmarks()
    {
        SurveyedFloor site;
        movePlan(site.project, scaledBy(site.plan(), {{0, 0}, {100, 0}, 10}));
        VERIFY_NEAR((site.pointAt() - Metres{15, 18}).length(), 0, 1e-12);
        QVERIFY(site.project.walks.at(site.walk).marks[0].at == site.pointAt());
    }

    void pointsOlderThanThePlanKeepTheirMetres()
    {
        SurveyedFloor site;
        const Metres before = site.pointAt();
        const Plan drawing = site.plan();
        site.project.plans.erase(site.floor);
        setPlan(site.project, site.floor, drawing);
        movePlan(site.project, scaledBy(site.plan(), {{0, 0}, {100, 0}, 10}));
        QVERIFY(site.pointAt() == before);
    }

    void aNewPlanKeepsPointsOnTheirLandmarks()
    {
        SurveyedFloor site;
        const auto doorOfPoint = [&] { return site.plan().transform.toPixels(site.pointAt()); };
        Plan twice = site.plan();
        twice.width *= 2;
        twice.height *= 2;
        setPlan(site.project, site.floor, twice);
        VERIFY_NEAR(doorOfPoint().x, 2 * door.x, 1e-9);

        // This one has a margin, and knows its own scale, which the old did not.
        Plan wider = twice;
        wider.width += 100;
        wider.transform = {{500, 500}, {0.1, 0}, {0, -0.1}};
        wider.scaled = true;
        const PlanTransform old = site.plan().transform;
        const std::vector<Landmark> corners{{{100, 0}, old.toMetres({0, 0})},
                                            {{900, 600}, old.toMetres({800, 600})}};
        replacePlan(site.project, wider, fittedOver(wider, site.plan(), corners));
        VERIFY_NEAR((site.pointAt() - Metres{540, 476}).length(), 0, 1e-9);
        QVERIFY(site.plan().scaled && site.plan().transform == wider.transform);
    }

    void landmarksRecoverATurnAndAScale()
    {
        const PlanTransform truth{{4'864'900, -7500}, {0.06, 0.08}, {0.08, -0.06}};
        std::vector<Landmark> landmarks;
        for (const Pixels at : {Pixels{10, 20}, {390, 40}, {200, 280}}) {
            landmarks.push_back({at, truth.toMetres(at)});
        }
        const Plan plan = fittedTo(SurveyedFloor().plan(), landmarks);
        VERIFY_NEAR((plan.transform.toMetres(door) - truth.toMetres(door)).length(), 0, 1e-7);
        VERIFY_NEAR(*plan.residual, 0, 1e-7);
    }

    void aScaledPlanKeepsItsScaleAndShowsTheMisfit()
    {
        const Plan scaled = scaledBy(SurveyedFloor().plan(), {{0, 0}, {100, 0}, 10});
        const Plan plan = fittedTo(scaled, std::vector<Landmark>{{{0, 0}, {0, 0}}, {{100, 0}, {0, 11}}});
        VERIFY_NEAR(plan.transform.right.y, 0.1, 1e-12);
        VERIFY_NEAR(*plan.residual, 0.5, 1e-12);
        VERIFY_FAILS(fittedTo(scaled, std::vector<Landmark>{{door, {0, 0}}, {door, {0, 11}}}), "lie apart");
    }

    void straighteningPutsTheDiagonalsCrossingInTheMiddle()
    {
        SurveyedFloor site;
        // The diagonals of this quadrilateral cross at the door.
        KnownRectangle rectangle{{{{100, 80}, {210, 60}, {275, 220}, {50, 220}}}, {20, 10}};
        Straightening(site.plan(), rectangle).applyTo(site.project);
        VERIFY_NEAR((site.pointAt() - Metres{10, 5}).length(), 0, 1e-9);
        const Pixels drawn = site.plan().transform.toPixels(site.pointAt());
        QVERIFY(renderPlan(site.plan()).pixelColor(drawn.x, drawn.y).lightness() < 60);
        std::swap(rectangle.corners[1], rectangle.corners[3]);
        VERIFY_FAILS(Straightening(site.plan(), rectangle), "clockwise");
    }

    void straighteningMovesWhatWasDrawnOnThePhoto()
    {
        SurveyedFloor site;
        movePlan(site.project, scaledBy(site.plan(), {{0, 0}, {100, 0}, 10}));
        const Metres before = site.pointAt();
        const Uid zone = site.project.zones.put({.floor = site.floor, .outline = {before}});
        Plan photo = site.plan();
        photo.carriesSurvey = false;
        Straightening(photo, {{{{100, 80}, {210, 60}, {275, 220}, {50, 220}}}, {20, 10}})
            .applyTo(site.project);
        VERIFY_NEAR((site.project.zones.at(zone).outline[0] - Metres{10, 5}).length(), 0, 1e-9);
        QVERIFY(site.pointAt() == before);
    }

    void aNonsenseNumberMovesNothing()
    {
        SurveyedFloor site;
        const Metres before = site.pointAt();
        VERIFY_FAILS(movePlan(site.project, scaledBy(site.plan(), {{0, 0}, {1e18, 0}, 5})), "m across");
        Plan faraway = site.plan();
        faraway.transform.origin.x = 1e12;
        VERIFY_FAILS(movePlan(site.project, faraway), "off any map");
        VERIFY_FAILS(setFloorHeight(site.project, site.floor, 1e300), "must be from");
        QVERIFY(site.pointAt() == before && site.project.points.at(site.point).z == 1);
    }

    void floorsCarryWhatLiesOnThem()
    {
        SurveyedFloor site;
        const Uid upper = addFloor(site.project);
        QCOMPARE(site.project.floors.at(upper).name, "1");
        QCOMPARE(site.project.floors.at(upper).z, 3.7);
        VERIFY_FAILS(renameFloor(site.project, upper, " 0 "), "already");
        setFloorHeight(site.project, site.floor, -4);
        QCOMPARE(site.project.points.at(site.point).z, -3.0);
    }
};

WAYPOST_SUITE(PlacementTest)

} // namespace waypost

#include "placement_test.moc"
