#include "ui/charts/plot.h"

#include <qcustomplot.h>

namespace waypost::ui {
namespace {

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// In pixels, so that the layout is the same on a screen and on a page.
QFont chartFont(int pixels)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    return font;
}

QVector<double> asQVector(const std::vector<double>& values)
{
    return {values.begin(), values.end()};
}

/// 1, 2, 5, 10 ..., for a logarithmic axis that spans too few powers of ten to be read by them.
QSharedPointer<QCPAxisTicker> roundTicker(const QCPRange& range)
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int power = qFloor(std::log10(range.lower)); power <= std::log10(range.upper); ++power) {
        for (const int digit : {1, 2, 5}) {
            const double value = digit * std::pow(10, power);
            ticker->addTick(value, QLocale().toString(value));
        }
    }
    return ticker;
}

QSharedPointer<QCPAxisTicker> tickerFor(const ChartAxis& spec, const QCPRange& range)
{
    if (!spec.categories.isEmpty()) {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int index = 0; index < spec.categories.size(); ++index) {
            ticker->addTick(index, spec.categories[index]);
        }
        return ticker;
    }
    if (spec.scale == ChartAxis::Scale::Time) {
        constexpr double day = 86'400;
        auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
        ticker->setDateTimeFormat(range.size() > 150 * day ? "MMM yyyy"
                                  : range.size() > 4 * day ? "d MMM"
                                                           : "d MMM HH:mm");
        return ticker;
    }
    if (spec.scale == ChartAxis::Scale::Logarithmic && range.upper > 4 * range.lower) {
        return range.upper > 300 * range.lower ? QSharedPointer<QCPAxisTickerLog>::create()
                                               : roundTicker(range);
    }
    return QSharedPointer<QCPAxisTicker>::create();
}

QCPRange rangeFor(QCPAxis* axis, const ChartAxis& spec)
{
    if (!spec.categories.isEmpty()) {
        return {-0.6, static_cast<double>(spec.categories.size()) - 0.4};
    }
    const bool logarithmic = spec.scale == ChartAxis::Scale::Logarithmic;
    axis->setRange(logarithmic ? QCPRange(1, 10) : QCPRange(0, 1));
    axis->rescale();
    QCPRange range = axis->range();
    for (const double mark : spec.marks) {
        range.expand(mark);
    }
    range.lower = spec.low.value_or(range.lower);
    const double margin = logarithmic ? std::pow(range.upper / range.lower, 0.06) : 0.05 * range.size();
    const QCPRange wider = logarithmic ? QCPRange(range.lower / margin, range.upper * margin)
                                       : QCPRange(range.lower - margin, range.upper + margin);
    return {spec.low.value_or(wider.lower), spec.high.value_or(wider.upper)};
}

void setUpAxis(QCPAxis* axis, const ChartAxis& spec, const QPalette& palette)
{
    const QColor ink = palette.color(QPalette::Text);
    const bool isHorizontal = axis->orientation() == Qt::Horizontal;
    axis->setScaleType(spec.scale == ChartAxis::Scale::Logarithmic ? QCPAxis::stLogarithmic
                                                                   : QCPAxis::stLinear);
    axis->setRange(rangeFor(axis, spec));
    axis->setTicker(tickerFor(spec, axis->range()));
    axis->setNumberFormat("g");
    axis->setTickLabelRotation(isHorizontal && spec.categories.size() > 6 ? -35 : 0);
    axis->setLabel(spec.label);
    axis->setLabelFont(chartFont(11));
    axis->setLabelColor(withAlpha(ink, 200));
    axis->setLabelPadding(3);
    axis->setTickLabelFont(chartFont(11));
    axis->setTickLabelColor(withAlpha(ink, 170));
    axis->setBasePen(isHorizontal ? QPen(withAlpha(ink, 110)) : QPen(Qt::NoPen));
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->grid()->setPen(spec.categories.isEmpty() ? QPen(withAlpha(ink, 28)) : QPen(Qt::NoPen));
    axis->grid()->setZeroLinePen(Qt::NoPen);

    for (const double mark : spec.marks) {
        auto* line = new QCPItemStraightLine(axis->parentPlot());
        line->point1->setCoords(isHorizontal ? QPointF(mark, 1) : QPointF(1, mark));
        line->point2->setCoords(isHorizontal ? QPointF(mark, 2) : QPointF(2, mark));
        line->setPen(QPen(withAlpha(ink, 160), 1, Qt::DashLine));
    }
}

QCPAbstractPlottable* plotBox(QCustomPlot& plot, const Series& series)
{
    const QPen pen(series.style.colour, 1.4);
    auto* box = new QCPStatisticalBox(plot.xAxis, plot.yAxis);
    box->addData(series.x.at(0), series.y.at(0), series.y.at(1), series.y.at(2), series.y.at(3),
                 series.y.at(4));
    box->setPen(pen);
    box->setWhiskerPen(pen);
    box->setWhiskerAntialiased(true);
    box->setWhiskerBarPen(pen);
    box->setMedianPen(QPen(series.style.colour, 3, Qt::SolidLine, Qt::FlatCap));
    box->setBrush(withAlpha(series.style.colour, 70));
    return box;
}

QCPAbstractPlottable* plotBars(QCustomPlot& plot, const Series& series)
{
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    bars->setData(asQVector(series.x), asQVector(series.y));
    bars->setPen(Qt::NoPen);
    bars->setBrush(withAlpha(series.style.colour, 200));
    return bars;
}

QCPAbstractPlottable* plotGraph(QCustomPlot& plot, const Series& series)
{
    using Kind = Series::Kind;
    const QColor& colour = series.style.colour;
    QCPGraph* graph = plot.addGraph();
    graph->setData(asQVector(series.x), asQVector(series.y), std::ranges::is_sorted(series.x));
    graph->setPen(QPen(colour, 2, series.style.line, Qt::FlatCap, Qt::RoundJoin));
    graph->setAdaptiveSampling(series.x.size() > 2000);
    graph->setLineStyle(series.kind == Kind::Points  ? QCPGraph::lsNone
                        : series.kind == Kind::Steps ? QCPGraph::lsStepLeft
                                                     : QCPGraph::lsLine);
    if (series.kind == Kind::Points || series.kind == Kind::MarkedLine) {
        // Points have no line to tell two series of one colour apart, so their shape does.
        constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                    QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond};
        const double size = series.kind == Kind::Points && series.x.size() < 20 ? 9 : 4.5;
        graph->setScatterStyle({shapes[(series.style.line + 3) % shapes.size()], colour, colour, size});
    }
    return graph;
}

void plotErrorBars(QCustomPlot& plot, const Series& series, QCPAbstractPlottable* values)
{
    // QCustomPlot pairs the bars with the values in order of x.
    std::multimap<double, std::pair<double, double>> reaches;
    for (size_t index = 0; index < series.low.size(); ++index) {
        const double y = series.y.at(index);
        reaches.emplace(series.x.at(index), std::pair(y - series.low[index], series.high.at(index) - y));
    }
    auto* bars = new QCPErrorBars(plot.xAxis, plot.yAxis);
    bars->setDataPlottable(values);
    for (const auto& [x, reach] : reaches) {
        bars->addData(reach.first, reach.second);
    }
    bars->setPen(QPen(withAlpha(series.style.colour, 170), 1));
    bars->setWhiskerWidth(6);
    bars->setSymbolGap(0);
}

void addLegend(QCustomPlot& plot, const Chart& chart, const QPalette& palette)
{
    auto* legend = plot.legend = new QCPLegend;
    if (chart.legend == Chart::Legend::Below) {
        auto* row = new QCPLayoutGrid;
        plot.plotLayout()->addElement(plot.plotLayout()->rowCount(), 0, row);
        plot.plotLayout()->setRowStretchFactor(plot.plotLayout()->rowCount() - 1, 0.001);
        row->setMargins({40, 0, 8, 0});
        row->addElement(0, 0, legend);
        const bool areShort =
            std::ranges::all_of(chart.series, [](const Series& s) { return s.name.size() <= 7; });
        legend->setWrap(areShort ? 5 : 4);
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    } else {
        const auto side = chart.legend == Chart::Legend::TopRight ? Qt::AlignTop : Qt::AlignBottom;
        plot.axisRect()->insetLayout()->addElement(legend, side | Qt::AlignRight);
        plot.axisRect()->insetLayout()->setMargins({6, 6, 6, 6});
    }
    legend->setLayer("legend");
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(withAlpha(palette.color(QPalette::Base), 210));
    legend->setTextColor(palette.color(QPalette::Text));
    legend->setFont(chartFont(11));
    legend->setIconSize(22, 11);
    legend->setRowSpacing(0);
}

void clearPlot(QCustomPlot& plot)
{
    plot.clearPlottables();
    plot.clearItems();
    QCPAxisRect* axes = plot.axisRect();
    axes->insetLayout()->clear();
    plot.plotLayout()->take(axes);
    plot.plotLayout()->clear();
    plot.plotLayout()->addElement(0, 0, axes);
    plot.plotLayout()->setRowSpacing(0);
    axes->setMinimumMargins({8, 12, 14, 6});
}

} // namespace

Plot::Plot(QWidget* parent) : m_plot(new QCustomPlot(parent))
{
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phFastPolylines); // a wide line is otherwise a hundred times slower
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
}

Plot::~Plot()
{
    delete m_plot;
}

QWidget* Plot::widget() const
{
    return m_plot;
}

void Plot::show(const Chart& chart, const QPalette& palette)
{
    QCustomPlot& plot = *m_plot;
    clearPlot(plot);
    plot.setBackground(palette.base());
    if (!chart.title.isEmpty()) {
        auto* title = new QCPTextElement(&plot, chart.title, chartFont(13));
        title->setTextColor(palette.color(QPalette::Text));
        title->setMargins({4, 6, 4, 0});
        plot.plotLayout()->insertRow(0);
        plot.plotLayout()->addElement(0, 0, title);
    }
    const bool hasLegend =
        chart.legend != Chart::Legend::None &&
        std::ranges::any_of(chart.series, [](const Series& s) { return !s.name.isEmpty(); });
    if (hasLegend) {
        addLegend(plot, chart, palette);
    }
    for (const Series& series : chart.series) {
        QCPAbstractPlottable* values = series.kind == Series::Kind::Box    ? plotBox(plot, series)
                                       : series.kind == Series::Kind::Bars ? plotBars(plot, series)
                                                                           : plotGraph(plot, series);
        values->setName(series.name);
        if (hasLegend && !series.name.isEmpty()) {
            values->addToLegend();
        }
        if (!series.low.empty()) {
            plotErrorBars(plot, series, values);
        }
    }
    setUpAxis(plot.xAxis, chart.x, palette);
    setUpAxis(plot.yAxis, chart.y, palette);

    m_shade = new QCPItemRect(&plot);
    m_shade->setPen(Qt::NoPen);
    m_shade->setBrush(withAlpha(palette.color(QPalette::Highlight), 50));
    m_shade->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_shade->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
    shade(0, 0);
}

void Plot::shade(double low, double high)
{
    m_shade->setVisible(low < high);
    m_shade->topLeft->setCoords(low, 0);
    m_shade->bottomRight->setCoords(std::min(high, m_plot->xAxis->range().upper), 1);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

double Plot::xAt(double pixel) const
{
    const QRect axes = m_plot->axisRect()->rect();
    return pixel >= axes.right() ? INFINITY
                                 : m_plot->xAxis->pixelToCoord(std::max<double>(pixel, axes.left()));
}

double Plot::pixelAt(double x) const
{
    return m_plot->xAxis->coordToPixel(x);
}

QPicture Plot::picture(QSize size) const
{
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    m_plot->toPainter(&painter, size.width(), size.height());
    painter.end();
    return picture;
}

} // namespace waypost::ui
