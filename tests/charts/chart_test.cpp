#include "core/methods/registry.h"
#include "tests/support/testing.h"
#include "ui/charts/chart_view.h"

#include <QPainter>
#include <QSignalSpy>

#include <numeric>

using namespace waypost;
using namespace waypost::ui;

namespace {

Chart evenCdf()
{
    std::vector<double> errors(5000);
    std::iota(errors.begin(), errors.end(), 1);
    Chart chart = cdfChart("m");
    addCdf(chart, "<b>even</b>", {Qt::red}, errors);
    return chart;
}

QRect extentOf(const QImage& image, QColor colour)
{
    QRect extent;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == colour.rgb()) {
                extent |= QRect(x, y, 1, 1);
            }
        }
    }
    return extent;
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private slots:
    void aCdfGivesTheShareAtOrUnderEachError()
    {
        const Series series = evenCdf().series.front();
        for (size_t index = 1; index < series.x.size(); ++index) {
            QCOMPARE(series.y[index], series.x[index] / 50);
        }
        QCOMPARE(series.y.back(), 100.0);
    }

    void noTwoMethodsLookAlike()
    {
        std::vector<SeriesStyle> styles;
        for (const Method& method : allMethods()) {
            QCOMPARE(std::ranges::count(styles, methodStyle(method.name)), 0);
            styles.push_back(methodStyle(method.name));
        }
    }

    void draggingSelectsARangeAndAClickClearsIt()
    {
        ChartView view;
        view.setChart(evenCdf());
        view.setRangeSelectable(true);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        view.grab();
        QSignalSpy selected(&view, &ChartView::rangeSelected);
        const QPoint edge(view.width() - 1, 50);
        QTest::mousePress(&view, Qt::LeftButton, {}, view.positionOf(4000));
        QTest::mouseMove(&view, edge);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, edge);
        VERIFY_NEAR(selected.last()[0].toDouble(), 4000, 20);
        QVERIFY(std::isinf(selected.last()[1].toDouble()));
        QTest::mouseClick(&view, Qt::LeftButton);
        QCOMPARE(selected.last()[0], selected.last()[1]);
    }

    void paintsTheSameAtAnyResolution()
    {
        QList<QImage> pages;
        for (const int dotsPerMetre : {3780, 11811}) {
            QImage page(800, 600, QImage::Format_RGB32);
            page.setDotsPerMeterX(dotsPerMetre);
            page.setDotsPerMeterY(dotsPerMetre);
            page.fill(Qt::green);
            QPainter painter(&page);
            paintChart(painter, {100, 100, 600, 400}, evenCdf(), {300, 200});
            painter.end();
            QCOMPARE(extentOf(page, Qt::white), QRect(100, 100, 600, 400));
            pages << page;
        }
        QVERIFY(extentOf(pages[0], Qt::red).width() > 400);
        QCOMPARE(extentOf(pages[0], Qt::red), extentOf(pages[1], Qt::red));
    }
};

WAYPOST_SUITE(ChartTest)
#include "chart_test.moc"
