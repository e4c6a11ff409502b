#include "core/plans/plan_file.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace waypost {
namespace {

/// 40 x 20, see-through but for a black top-left quarter.
std::string encodedPicture(const char* format)
{
    QImage image(40, 20, QImage::Format_ARGB32);
    image.fill(QColor(255, 255, 255, 0));
    QPainter(&image).fillRect(0, 0, 20, 10, Qt::black);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

/// A portrait page, then a landscape one whose top-left quarter is black.
std::string twoPagePdf()
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageMargins({});
    QPainter painter(&writer);
    writer.setPageOrientation(QPageLayout::Landscape);
    writer.newPage();
    painter.fillRect(0, 0, writer.width() / 2, writer.height() / 2, Qt::black);
    painter.end();
    return buffer.data().toStdString();
}

constexpr auto quarterSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="20" height="10"/></svg>)";

/// The four quarters in reading order: # for dark, . for opaque white.
QString quartersOf(const QImage& image)
{
    QString quarters;
    for (const int y : {1, 3}) {
        for (const int x : {1, 3}) {
            const QColor colour = image.pixelColor(image.width() * x / 4, image.height() * y / 4);
            quarters += colour.alpha() < 255 ? '?' : colour.lightness() < 30 ? '#' : '.';
        }
    }
    return quarters;
}

} // namespace

class PlanFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindDrawsUprightOnWhite()
    {
        for (const Plan& plan :
             {planFromBytes("a.png", encodedPicture("PNG")), planFromBytes("a.JPG", encodedPicture("JPEG")),
              planFromBytes("a.tif", encodedPicture("TIFF")), planFromBytes("a.svg", quarterSvg),
              planFromBytes("a.pdf", twoPagePdf(), 1)}) {
            const QImage image = renderPlan(plan);
            QCOMPARE(image.size(), QSize(plan.width, plan.height));
            QCOMPARE(quartersOf(image), "#...");
            QVERIFY(plan.width > plan.height && !plan.scaled);
            QVERIFY(plan.bounds().low == Metres{});
        }
    }

    void pagesAreCounted()
    {
        QCOMPARE(pageCount(planFromBytes("a.pdf", twoPagePdf())), 2);
        VERIFY_FAILS(planFromBytes("a.pdf", twoPagePdf(), 2), "no page 3, only 2");
    }

    void aPhotoTurnsAsExifSays()
    {
        using namespace std::string_literals;
        // An APP1 segment whose one tag is orientation 6: turn a quarter clockwise.
        const auto exif = "\xff\xe1\0\x22"
                          "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
        const Plan plan = planFromBytes("photo.jpg", encodedPicture("JPEG").insert(2, exif));
        QCOMPARE(QSize(plan.width, plan.height), QSize(20, 40));
        QCOMPARE(quartersOf(renderPlan(plan)), ".#..");
    }

    void aWorldFileNamesTheCentreOfThePixel()
    {
        const testing::Scratch scratch;
        writeFile(scratch / "a.png", encodedPicture("PNG"));
        writeFile(scratch / "a.svg", quarterSvg);
        writeFile(scratch / "a.wld", "\xef\xbb\xbf"
                                     "0,5\r\n0\r\n0\r\n-0,25\r\n100\r\n50\r\n\r\n");
        for (const char* name : {"a.png", "a.svg"}) {
            const Plan plan = readPlan(scratch / name);
            QVERIFY(plan.scaled);
            VERIFY_NEAR((plan.bounds().low - Metres{99.75, 45.125}).length(), 0, 1e-9);
            VERIFY_NEAR((plan.bounds().high - Metres{119.75, 50.125}).length(), 0, 1e-9);
        }
        writeFile(scratch / "A.PGW", "1e-7 0 0 -1e-7 8.5 47.3");
        VERIFY_FAILS(readPlan(scratch / "a.png"), "not degrees");
        writeFile(scratch / "A.PGW", "1 0 0 -1 8.5");
        VERIFY_FAILS(readPlan(scratch / "a.png"), "5 numbers, not 6");
    }

    void floorInfoGivesTheExtent()
    {
        const testing::Scratch scratch;
        writeFile(scratch / "floor_image.png", encodedPicture("PNG"));
        writeFile(scratch / "floor_info.json", R"({"map_info": {"height": 30, "width": 80}})");
        QVERIFY(readPlan(scratch / "floor_image.png").bounds() == (Bounds{{0, 0}, {80, 30}}));
    }

    void geoJsonIsProjectedToMetres()
    {
        const auto planOf = [](const std::string& ring) {
            return planFromBytes("a.geojson", R"({"type": "Polygon", "coordinates": [)" + ring + "]}");
        };
        // At 45 degrees, a degree is 78,847 m along the parallel and 111,132 m along the meridian.
        const Plan plan = planOf("[[7, 45], [7.001, 45], [7.001, 45.001], [7, 45]]");
        QVERIFY(plan.scaled);
        VERIFY_NEAR(plan.bounds().size().x, 78.847, 0.002);
        VERIFY_NEAR(plan.bounds().size().y, 111.132, 0.002);
        VERIFY_FAILS(planOf("[[0, 0], [50, 0], [50, 20], [0, 0]]"), "must be longitude and latitude");
        VERIFY_FAILS(planOf("[[500000, 0], [500050, 20]]"), "WGS 84");
    }

    void sizeHasALimit()
    {
        const auto blank = [](int width, int height) {
            QImage image(width, height, QImage::Format_Mono);
            image.fill(1);
            QBuffer buffer;
            image.save(&buffer, "PNG");
            return buffer.data().toStdString();
        };
        QCOMPARE(renderPlan(planFromBytes("a.png", blank(12'000, 8000))).size(), QSize(12'000, 8000));
        VERIFY_FAILS(planFromBytes("a.png", blank(16'000, 10'000)), "the limit is 150 million");
        VERIFY_FAILS(planFromBytes("a.svg", QByteArray("<g>").repeated(300).toStdString()), "limit of 200");
    }

    void aFileCutShortIsRefusedByName()
    {
        for (const auto& [name, bytes] : {std::pair<const char*, std::string>{"a.png", encodedPicture("PNG")},
                                          {"a.tif", encodedPicture("TIFF")},
                                          {"a.svg", quarterSvg},
                                          {"a.pdf", twoPagePdf()}}) {
            VERIFY_FAILS(planFromBytes(name, bytes.substr(0, bytes.size() / 2)), name);
            VERIFY_FAILS(planFromBytes(name, ""), name);
        }
    }
};

WAYPOST_SUITE(PlanFileTest)

} // namespace waypost

#include "plan_file_test.moc"
