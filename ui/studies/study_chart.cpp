#include "ui/studies/study_chart.h"

#include "ui/widgets/text.h"

namespace waypost::ui {
namespace {

Series paperSeries(const StudyFigure& figure)
{
    constexpr double besideTheBar = 0.44;
    Series paper{Study::tr("the paper"), {QColor(0x80, 0x86, 0x90), Qt::DotLine}, Series::Kind::Points};
    for (size_t place = 0; place < figure.curves.size(); ++place) {
        const StudyFigure::Curve& curve = figure.curves[place];
        for (size_t index = 0; index < curve.paper.size(); ++index) {
            if (!std::isnan(curve.paper[index])) {
                paper.x.push_back(figure.kind == StudyFigure::Kind::Bars
                                      ? static_cast<double>(place) + besideTheBar
                                      : curve.x[index]);
                paper.y.push_back(curve.paper[index]);
            }
        }
    }
    return paper;
}

} // namespace

Chart studyChart(const StudyFigure& figure)
{
    using enum StudyFigure::Kind;
    Chart chart =
        figure.kind == Cdf ? cdfChart(figure.yLabel) : Chart{.x = {figure.xLabel}, .y = {figure.yLabel}};
    chart.title = Study::tr("Simulated. %1").arg(figure.title);
    for (const StudyFigure::Curve& curve : figure.curves) {
        const QString name = qString(curve.method);
        const SeriesStyle style = methodStyle(curve.method);
        if (figure.kind == Cdf) {
            addCdf(chart, name, style, curve.y);
        } else if (figure.kind == Bars) {
            chart.series.push_back(
                {{}, style, Series::Kind::Bars, {static_cast<double>(chart.x.categories.size())}, curve.y});
            chart.x.categories << name;
            chart.y.low = 0;
        } else {
            chart.series.push_back({name, style,
                                    figure.kind == Sweep ? Series::Kind::MarkedLine : Series::Kind::Line,
                                    curve.x, curve.y});
            if (curve.x.front() > 0 && curve.x.back() > 1000 * curve.x.front()) {
                chart.x.scale = ChartAxis::Scale::Logarithmic;
            }
        }
    }
    if (Series paper = paperSeries(figure); !paper.x.empty()) {
        chart.series.push_back(std::move(paper));
    }
    return chart;
}

} // namespace waypost::ui
