#include "ui/compare/result_charts.h"

#include "ui/compare/wording.h"

namespace waypost::ui {
namespace {

SeriesStyle fadedIf(bool isStale, SeriesStyle style)
{
    style.colour.setAlpha(isStale ? 80 : 255);
    return style;
}

} // namespace

Chart ResultCharts::cdf() const
{
    Chart chart = cdfChart(m_unit.symbol);
    chart.x.label = marked(chart.x.label);
    for (const Entry* entry : m_bench.shown()) {
        addCdf(chart, titleOf(*entry), fadedIfStale(*entry), inUnit(entry->run->sortedErrors));
    }
    chart.placeholder = m_bench.isBusy()       ? tr("Training…")
                        : m_bench.experiment() ? tr("Tick a method to see its errors.")
                                               : tr("Record a few points in Survey, or import a survey.");
    return chart;
}

Chart ResultCharts::boxes() const
{
    Chart chart{.x = {marked({})}, .y = {.label = errorLabel(tr("Error")), .low = 0}};
    for (const Entry* entry : m_bench.shown()) {
        addBox(chart, titleOf(*entry), fadedIfStale(*entry), inUnit(entry->run->sortedErrors));
    }
    return chart;
}

Chart ResultCharts::costs(const QString& label, double (*costOf)(const Costs&)) const
{
    Chart chart{.x = {marked(label), ChartAxis::Scale::Logarithmic},
                .y = {.label = errorLabel(tr("Mean error")), .low = 0}};
    for (const Entry* entry : m_bench.shown()) {
        const Run& run = *entry->run;
        if (const double cost = costOf(run.result.costs); cost > 0) {
            const Interval interval = run.meanInterval.value_or(Interval{run.metrics.mean, run.metrics.mean});
            chart.series.push_back({titleOf(*entry),
                                    fadedIfStale(*entry),
                                    Series::Kind::Points,
                                    {cost},
                                    inUnit({run.metrics.mean}),
                                    inUnit({interval.low}),
                                    inUnit({interval.high})});
        }
    }
    return chart;
}

Chart ResultCharts::convergence() const
{
    Chart chart{.x = {marked(tr("Round"))},
                .y = {errorLabel(tr("Held-out error"))},
                .legend = Chart::Legend::TopRight,
                .placeholder = tr("Add a method that searches, or tune one with an optimiser.")};
    for (const Entry* entry : m_bench.entries()) {
        const bool isLive = entry->work == Entry::Work::Running;
        if (!entry->ticked || (!isLive && !entry->run)) {
            continue;
        }
        Series series{titleOf(*entry), isLive ? styleOf(*entry) : fadedIfStale(*entry)};
        series.y = inUnit(isLive ? entry->convergence : entry->run->result.convergence.front());
        for (size_t round = 1; round <= series.y.size(); ++round) {
            series.x.push_back(static_cast<double>(round));
        }
        if (!series.y.empty()) {
            chart.series.push_back(std::move(series));
        }
    }
    return chart;
}

Chart ResultCharts::sweep(const SweepResult* sweep) const
{
    Chart chart{.y = {errorLabel(tr("Mean error"))}, .placeholder = tr("Run a sweep from the Sweep tab.")};
    if (!sweep) {
        return chart;
    }
    const Parameter& parameter = sweep->parameter;
    const bool isChoice = parameter.kind == Parameter::Kind::Choice;
    const auto& now = m_bench.experiment();
    const bool isStale =
        !now || now->hash != sweep->experiment->hash || now->split != sweep->experiment->split;
    chart.x.label = markedIf(sweep->experiment->table.isSimulated(), Wording::parameter(parameter));
    chart.x.scale = parameter.logarithmic ? ChartAxis::Scale::Logarithmic : ChartAxis::Scale::Linear;

    Names contenders;
    Names choices;
    for (size_t index = 0; index < sweep->cells.size(); ++index) {
        const SweepCell& cell = sweep->cells[index];
        const size_t number = contenders.intern(cell.contender);
        if (number == chart.series.size()) {
            chart.series.push_back({qString(cell.contender), fadedIf(isStale, methodStyle(cell.contender)),
                                    isChoice ? Series::Kind::Points : Series::Kind::MarkedLine});
        }
        Series& series = chart.series[number];
        series.x.push_back(isChoice ? choices.intern(cell.at.text(parameter.name))
                                    : cell.at.number(parameter.name));
        series.y.push_back(sweep->metrics[index].mean * m_unit.perMetre);
        if (series.x.back() <= 0) {
            chart.x.scale = ChartAxis::Scale::Linear;
        }
        if (cell.result.trials() > 1) {
            const auto [low, high] = std::ranges::minmax(inUnit(cell.result.meanErrors));
            series.low.push_back(low);
            series.high.push_back(high);
        }
    }
    std::ranges::transform(choices.all(), std::back_inserter(chart.x.categories), qString);
    return chart;
}

SeriesStyle ResultCharts::fadedIfStale(const Entry& entry) const
{
    return fadedIf(m_bench.isStale(entry), styleOf(entry));
}

std::vector<double> ResultCharts::inUnit(std::vector<double> metres) const
{
    for (double& value : metres) {
        value *= m_unit.perMetre;
    }
    return metres;
}

QString ResultCharts::errorLabel(const QString& what) const
{
    return tr("%1 (%2)").arg(what, m_unit.symbol);
}

QString ResultCharts::marked(const QString& label) const
{
    const auto isSimulated = [](const Entry* entry) { return entry->run->simulated; };
    return markedIf(std::ranges::any_of(m_bench.shown(), isSimulated), label);
}

QString ResultCharts::markedIf(bool simulated, const QString& label)
{
    if (!simulated) {
        return label;
    }
    return label.isEmpty() ? tr("Simulated data") : tr("%1, simulated data").arg(label);
}

} // namespace waypost::ui
