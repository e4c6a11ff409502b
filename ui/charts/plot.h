#pragma once

#include "ui/charts/chart.h"

#include <QPalette>
#include <QPicture>

class QCustomPlot;
class QCPItemRect;
class QWidget;

namespace waypost::ui {

/// All that we ask of QCustomPlot, whose header is slow to compile and is included in one file only.
class Plot {
public:
    explicit Plot(QWidget* parent = nullptr);
    ~Plot();
    Q_DISABLE_COPY_MOVE(Plot)

    QWidget* widget() const;
    void show(const Chart& chart, const QPalette& palette);
    /// Tints the chart between two values of x. With equal values, nothing is tinted.
    void shade(double low, double high);

    /// The value of x under a pixel of the widget. Past the right-hand edge it is infinite.
    double xAt(double pixel) const;
    double pixelAt(double x) const;
    QPicture picture(QSize size) const;

private:
    QCustomPlot* m_plot;
    QCPItemRect* m_shade = nullptr;
};

} // namespace waypost::ui
