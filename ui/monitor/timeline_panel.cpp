#include "ui/monitor/timeline_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/mode/session.h"
#include "ui/monitor/timeline.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace waypost::ui {

TimelinePanel::TimelinePanel(Session& session, Timeline& timeline)
    : m_session(session),
      m_timeline(timeline),
      m_chart(new ChartView),
      m_slider(new QSlider(Qt::Horizontal)),
      m_caption(plainLabel())
{
    m_chart->setObjectName("errorOverTime");
    m_slider->setObjectName("time");
    m_slider->setAccessibleName(tr("Period"));
    m_slider->setPageStep(1);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(12, 0, 12, 6);
    controls->setSpacing(12);
    controls->addWidget(m_slider, 2);
    controls->addWidget(m_caption, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_chart, 1);
    layout->addLayout(controls);

    connect(m_slider, &QSlider::valueChanged, &timeline, &Timeline::show);
    connect(m_chart, &ChartView::clicked, this, &TimelinePanel::showNearest);
    for (const auto change : {&Timeline::periodsChanged, &Timeline::shownChanged}) {
        connect(&timeline, change, this, &TimelinePanel::drawChart);
        connect(&timeline, change, this, &TimelinePanel::describePeriod);
    }
}

bool TimelinePanel::isDated() const
{
    return std::ranges::all_of(m_timeline.periods(),
                               [](const auto& period) { return period->time.has_value(); });
}

std::vector<double> TimelinePanel::abscissae() const
{
    const bool byDate = isDated();
    std::vector<double> x;
    for (const auto& period : m_timeline.periods()) {
        x.push_back(byDate ? static_cast<double>(*period->time) / 1000 : static_cast<double>(x.size() + 1));
    }
    return x;
}

void TimelinePanel::drawChart()
{
    const QString method = qString(m_timeline.method());
    const SeriesStyle style = methodStyle(m_timeline.method());
    Series frozen{tr("%1, frozen").arg(method),
                  {palette().placeholderText().color(), Qt::DashLine},
                  Series::Kind::MarkedLine};
    Series updated{tr("%1, updated").arg(method), style, Series::Kind::MarkedLine};
    const std::vector<double> x = abscissae();
    for (size_t index = 0; index < x.size(); ++index) {
        if (const Timeline::Entry& period = *m_timeline.periods()[index]; !period.frozen.outcomes.empty()) {
            frozen.x.push_back(x[index]);
            frozen.y.push_back(period.frozenMean * m_session.unit().perMetre);
            updated.y.push_back(period.updatedMean * m_session.unit().perMetre);
        }
    }
    updated.x = frozen.x;

    Chart chart{.title = m_timeline.isSimulated() ? tr("Simulated") : QString(),
                .x =
                    isDated() ? ChartAxis{.scale = ChartAxis::Scale::Time} : ChartAxis{.label = tr("Period")},
                .y = {.label = tr("Mean error (%1)").arg(m_session.unit().symbol), .low = 0}};
    if (!frozen.x.empty()) {
        chart.series = {frozen, updated};
        chart.x.marks = {x[std::min(m_timeline.shownIndex(), x.size() - 1)]};
    }
    chart.placeholder = m_timeline.job().isRunning()      ? tr("Training on the first period…")
                        : !m_timeline.failure().isEmpty() ? m_timeline.failure()
                        : x.empty()                       ? tr("Press Refresh to follow this site over time.")
                                    : tr("To measure the error, record a few points again in Survey.");
    m_chart->setChart(std::move(chart));
}

void TimelinePanel::describePeriod()
{
    const QSignalBlocker blocker(m_slider);
    const auto count = static_cast<int>(m_timeline.periods().size());
    m_slider->setEnabled(count > 1);
    m_slider->setMaximum(std::max(count - 1, 0));
    m_slider->setValue(static_cast<int>(m_timeline.shownIndex()));

    QStringList facts;
    const auto period = m_timeline.shown();
    if (period) {
        facts << (period->time ? formatDay(*period->time) : qString(period->name));
        facts << (period->frozen.outcomes.empty() ? formatScans(period->scans)
                                                  : tr("frozen %1, updated %2")
                                                        .arg(m_session.unit().format(period->frozenMean),
                                                             m_session.unit().format(period->updatedMean)));
        facts << (m_timeline.shownIndex() == 0
                      ? tr("the first survey")
                      : tr("%1% stale").arg(formatNumber(100 * period->staleShare())));
    }
    m_caption->setText(facts.join("  ·  "));
    m_caption->setToolTip(period ? plainToolTip(qString(period->name)) : QString());
}

void TimelinePanel::showNearest(double x)
{
    if (const std::vector<double> all = abscissae(); !all.empty()) {
        const double within = std::min(x, std::ranges::max(all)); // past the chart's edge, x is infinite
        const auto gap = [within](double each) { return std::abs(each - within); };
        m_timeline.show(std::ranges::min_element(all, {}, gap) - all.begin());
    }
}

} // namespace waypost::ui
