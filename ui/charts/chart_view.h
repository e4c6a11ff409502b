#pragma once

#include "ui/charts/chart.h"

#include <QWidget>

#include <memory>

namespace waypost::ui {

class Plot;

/// Draws a chart as vectors on any device. It is laid out as if `size` pixels large, then scaled to fill
/// `target`. Call it on the thread that runs the QApplication.
void paintChart(QPainter& painter, const QRectF& target, const Chart& chart, QSize size,
                const QPalette& palette = QPalette(Qt::white, Qt::white));

/// Shows a chart in the palette's colours. Resting the cursor on it gives the values there, and its
/// context menu exports it.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }

    /// Lets the user drag over a range of x, which is then tinted.
    void setRangeSelectable(bool selectable);
    void clearRange();
    /// Where a value of x is drawn, halfway up the widget.
    QPoint positionOf(double x) const;

    QSize sizeHint() const override { return {420, 240}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

signals:
    /// While dragging. Past the right-hand edge `high` is infinite. Once cleared, `low` equals `high`.
    void rangeSelected(double low, double high);
    void clicked(double x);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void redraw();
    void selectRange(double low, double high);
    QString valuesAt(double x) const;

    Chart m_chart;
    std::unique_ptr<Plot> m_plot;
    bool m_isSelectable = false;
    bool m_isDragging = false;
    double m_pressedAt = 0;
    std::pair<double, double> m_range;
};

} // namespace waypost::ui
