#include "tests/window/driver.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPdfWriter>
#include <QTableWidget>

namespace waypost {
namespace {

using testing::Driver;

/// Corners of a building that is 40 by 20 m, in metres from its top left.
constexpr std::array<QPointF, 3> buildingCorners{QPointF(0, 0), QPointF(40, 0), QPointF(40, 20)};

void drawBuilding(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 0.2));
    painter.drawRects(QList<QRectF>{{0, 0, 40, 20}, {0, 0, 12, 8}, {12, 0, 16, 8}, {0, 12, 25, 8}});
}

void saveBuilding(const Path& path, QSize size, const QTransform& toPixels)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setTransform(toPixels);
    drawBuilding(painter);
    image.save(path.c_str());
}

const QTransform uprightDrawing(20, 0, 0, 20, 100, 100);
const QTransform turnedDrawing(12, 5, -5, 12, 200, 100);

/// A window with a new project, and the steps that these tests share.
struct PlanDesk {
    PlanDesk()
    {
        saveBuilding(scratch / "upright.png", {1000, 600}, uprightDrawing);
        saveBuilding(scratch / "turned.png", {800, 700}, turnedDrawing);
        user.newProject(scratch / "site.waypost");
    }

    const Plan& plan() { return user.project().plans.at(user.session().floor().id); }
    Metres spot(QPointF pixel) { return plan().transform.toMetres({pixel.x(), pixel.y()}); }
    QString outcome() { return user.find<QLabel>("outcome")->text(); }

    void load(const char* name)
    {
        user.window().takeFiles({scratch / name});
        user.waitUntil([this] { return user.project().plans.contains(user.session().floor().id); },
                       "the plan");
    }

    void measure(QPointF from, QPointF to, const QString& metres)
    {
        user.clickCanvas(spot(uprightDrawing.map(from)));
        user.clickCanvas(spot(uprightDrawing.map(to)));
        Driver::type(user.find<QDoubleSpinBox>("length"), metres);
    }

    void loadScaled()
    {
        load("upright.png");
        measure(buildingCorners[0], buildingCorners[1], "40");
        user.screenshot("plan-scale");
        user.pressKey(Qt::Key_Return);
    }

    Uid addPoint(Metres at)
    {
        Uid point = Uid::None;
        user.session().workspace().store(
            [&](Project& project) { point = project.points.put({.floor = plan().id, .at = at}); });
        return point;
    }

    testing::Scratch scratch;
    Driver user;
};

} // namespace

class PlanModeTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanIsScaledCheckedAndRescaled()
    {
        PlanDesk desk;
        desk.user.screenshot("plan-empty");
        desk.loadScaled();
        VERIFY_NEAR(desk.plan().bounds().size().x, 50, 1e-6);
        QVERIFY(desk.user.find<QLabel>("planFacts")->text().contains("give or take"));

        desk.measure(buildingCorners[1], buildingCorners[2], "20");
        QVERIFY(desk.outcome().startsWith("The scale holds"));
        Driver::type(desk.user.find<QDoubleSpinBox>("length"), "22");
        QVERIFY(desk.outcome().startsWith("The scale does not hold"));

        const Uid point = desk.addPoint({45, 5});
        desk.user.press("Scale");
        desk.measure(buildingCorners[1], buildingCorners[2], "22");
        QVERIFY(desk.outcome().contains("stay on their landmarks"));
        desk.user.press("Set scale");
        VERIFY_NEAR((desk.user.project().points.at(point).at - Metres{49.5, 5.5}).length(), 0, 1e-6);
        desk.user.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.user.project().points.at(point).at == (Metres{45, 5}));
    }

    void floorsAreNamedAndAligned()
    {
        PlanDesk desk;
        desk.loadScaled();
        const PlanTransform ground = desk.plan().transform;
        desk.user.press("Add");
        auto* floors = desk.user.find<QTableWidget>("floors");
        floors->item(0, 0)->setText("<b>Up</b>");
        floors->item(0, 1)->setData(Qt::EditRole, 4.5);
        floors->item(1, 0)->setText("<b>Up</b>");
        QVERIFY(desk.user.message().contains("already") && floors->item(1, 0)->text() == "0");
        QCOMPARE(desk.user.project().floorNamed("<b>Up</b>")->z, 4.5);

        desk.load("turned.png");
        desk.user.press("Align");
        // It first shows in the middle of the other floor's 50 x 30 m, 50 m wide.
        for (const QPointF corner : {buildingCorners[0], buildingCorners[2]}) {
            const QPointF here = turnedDrawing.map(corner);
            const QPointF below = uprightDrawing.map(corner);
            desk.user.clickCanvas(Metres{25, 15} + Metres{here.x() - 400, 350 - here.y()} * (50.0 / 800));
            desk.user.screenshot("plan-aligning");
            desk.user.clickCanvas(ground.toMetres({below.x(), below.y()}));
        }
        desk.user.clickCanvas({45, 25});
        desk.user.clickCanvas({45, 25.3});
        QVERIFY(desk.outcome().startsWith("The 3 pairs are left 0.1"));
        desk.user.screenshot("plan-aligned");
        desk.user.press("Apply");
        VERIFY_NEAR((desk.spot(turnedDrawing.map(QPointF(20, 10))) - Metres{25, 15}).length(), 0, 0.15);

        desk.user.press("Delete");
        QCOMPARE(desk.user.project().plans.size(), 1U);
    }

    void aSurveyedPlanIsReplacedOnlyAfterAPreview()
    {
        PlanDesk desk;
        desk.loadScaled();
        const Uid point = desk.addPoint({45, 5});
        saveBuilding(desk.scratch / "finer.png", {2000, 1200}, uprightDrawing * QTransform::fromScale(2, 2));
        desk.user.window().takeFiles({desk.scratch / "finer.png"});
        desk.user.waitUntil([&] { return desk.outcome().contains("lies over the old"); }, "the preview");
        QCOMPARE(desk.plan().fileName, "upright.png");
        desk.user.press("Apply");
        QVERIFY(desk.plan().fileName == "finer.png" && desk.plan().scaled);
        VERIFY_NEAR((desk.spot({1800, 1000}) - desk.user.project().points.at(point).at).length(), 0, 1e-6);
    }

    void aPdfAsksForItsPage()
    {
        PlanDesk desk;
        QPdfWriter writer((desk.scratch / "set.pdf").c_str());
        QPainter painter(&writer);
        painter.drawText(500, 500, "Contents");
        writer.newPage();
        painter.scale(200, 200);
        drawBuilding(painter);
        painter.end();
        desk.user.answerDialog([&](QDialog& dialog) {
            auto* pages = desk.user.find<QListWidget>({}, &dialog);
            desk.user.waitUntil([&] { return !pages->item(1)->icon().isNull(); }, "the pictures");
            pages->setCurrentRow(1);
            desk.user.screenshot("plan-pages");
            desk.user.press("OK", &dialog);
        });
        desk.load("set.pdf");
        QCOMPARE(desk.plan().page, 1);
    }

    void aSlantedPhotoIsStraightened()
    {
        PlanDesk desk;
        const QTransform slant(20, 2, 0.004, 1, 22, 0.002, 100, 80, 1);
        saveBuilding(desk.scratch / "photo.jpg", {1000, 600}, slant);
        desk.load("photo.jpg");
        const Uid middle = desk.addPoint(desk.spot(slant.map(QPointF(20, 10))));
        desk.user.press("Straighten");
        for (const QPointF corner :
             {buildingCorners[0], buildingCorners[1], buildingCorners[2], QPointF(0, 20)}) {
            desk.user.clickCanvas(desk.spot(slant.map(corner)));
        }
        Driver::type(desk.user.find<QDoubleSpinBox>("width"), "40");
        Driver::type(desk.user.find<QDoubleSpinBox>("height"), "20");
        desk.user.screenshot("plan-photo");
        desk.user.pressKey(Qt::Key_Return);
        desk.user.waitUntil([&] { return desk.plan().scaled; }, "the straight plan");
        desk.user.screenshot("plan-straight");
        VERIFY_NEAR((desk.user.project().points.at(middle).at - Metres{20, 10}).length(), 0, 1e-6);
    }
};

WAYPOST_SUITE(PlanModeTest)

} // namespace waypost

#include "plan_test.moc"
