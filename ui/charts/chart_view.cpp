#include "ui/charts/chart_view.h"

#include "ui/charts/plot.h"
#include "ui/widgets/picture_export.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QVBoxLayout>

#include <cmath>

namespace waypost::ui {

void paintChart(QPainter& painter, const QRectF& target, const Chart& chart, QSize size,
                const QPalette& palette)
{
    Plot plot;
    plot.show(chart, palette);
    const QPicture picture = plot.picture(size);
    // A picture scales itself by the ratio of the two resolutions.
    const double dpiRatio = static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(dpiRatio * target.width() / size.width(), dpiRatio * target.height() / size.height());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_plot(std::make_unique<Plot>(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot->widget());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    redraw();
}

ChartView::~ChartView() = default;

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    redraw();
}

void ChartView::setRangeSelectable(bool selectable)
{
    m_isSelectable = selectable;
    setCursor(selectable ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void ChartView::clearRange()
{
    if (m_range.first != m_range.second) {
        selectRange(0, 0);
    }
}

QPoint ChartView::positionOf(double x) const
{
    return {qRound(m_plot->pixelAt(x)), height() / 2};
}

bool ChartView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_plot) {
        redraw();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), valuesAt(m_plot->xAt(help->x())), this);
        return true;
    }
    return QWidget::event(event);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addAction(tr("Export picture…"))->setEnabled(!m_chart.series.empty());
    if (menu.exec(event->globalPos())) {
        constexpr QSize size(640, 400);
        askToExportPicture(this, tr("chart"), size, [chart = m_chart, size](QPainter& painter) {
            paintChart(painter, QRect(QPoint(), size), chart, size);
        });
    }
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_chart.placeholder);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position().x();
    m_isDragging = false;
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const double at = event->position().x();
    if (m_isSelectable && !m_chart.series.empty() && event->buttons() == Qt::LeftButton &&
        (m_isDragging || std::abs(at - m_pressedAt) >= QApplication::startDragDistance())) {
        m_isDragging = true;
        selectRange(m_plot->xAt(std::min(at, m_pressedAt)), m_plot->xAt(std::max(at, m_pressedAt)));
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_isDragging && event->button() == Qt::LeftButton && !m_chart.series.empty()) {
        clearRange();
        Q_EMIT clicked(m_plot->xAt(event->position().x()));
    }
}

void ChartView::redraw()
{
    m_plot->widget()->setVisible(!m_chart.series.empty());
    m_plot->show(m_chart, palette());
    m_plot->shade(m_range.first, m_range.second);
    update();
}

void ChartView::selectRange(double low, double high)
{
    m_range = {low, high};
    m_plot->shade(low, high);
    Q_EMIT rangeSelected(low, high);
}

QString ChartView::valuesAt(double x) const
{
    QString rows;
    for (const Series& series : m_chart.series) {
        if (series.name.isEmpty() || series.x.empty() || std::isinf(x)) {
            continue;
        }
        auto at = std::ranges::min_element(series.x, {}, [x](double value) { return std::abs(value - x); });
        if (series.kind == Series::Kind::Steps) {
            at = std::ranges::upper_bound(series.x.begin() + 1, series.x.end(), x) - 1;
        }
        const double y = series.y[series.kind == Series::Kind::Box ? 2 : at - series.x.begin()];
        rows +=
            QStringLiteral("<tr><td style='color:%1'>●</td><td>%2&nbsp;</td><td align='right'>%3</td></tr>")
                .arg(series.style.colour.name(), series.name.toHtmlEscaped(), locale().toString(y, 'g', 3));
    }
    return rows.isEmpty() ? QString() : m_chart.y.label.toHtmlEscaped() + "<table>" + rows + "</table>";
}

} // namespace waypost::ui
