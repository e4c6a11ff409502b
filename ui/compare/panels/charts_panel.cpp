#include "ui/compare/panels/charts_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/compare/panels/runs_table.h"
#include "ui/compare/results_table.h"
#include "ui/widgets/lazy_page.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QStackedWidget>

#include <numeric>

namespace waypost::ui {

ChartsPanel::ChartsPanel(ResultsModel& results, Focus& focus, RunActions& actions, Session& session)
    : m_focus(focus),
      m_session(session),
      m_cdf(new ChartView),
      m_second(new ChartView),
      m_floors(new TextTable(0)),
      m_secondPages(new QStackedWidget),
      m_choice(new QComboBox),
      m_distance(new QDoubleSpinBox)
{
    const auto makeFigures = [&] {
        auto* figures = new ResultsTable(results, focus, actions);
        figures->setObjectName("figures");
        return figures;
    };
    addTab(makeChartsPage(), tr("Charts"));
    addTab(new LazyPage(makeFigures), tr("All figures"));
    addTab(new LazyPage([&] { return new RunsTable(focus, actions, session); }), tr("Runs"));
    setCornerWidget(makeCorner(results));

    m_roundsDelay.setSingleShot(true);
    m_roundsDelay.setInterval(50);
    connect(&m_roundsDelay, &QTimer::timeout, this, &ChartsPanel::refreshSecond);
    connect(&focus.bench(), &Workbench::progressed, this, [this] {
        if (m_choice->currentIndex() == Convergence && !m_roundsDelay.isActive()) {
            m_roundsDelay.start();
        }
    });
    connect(&focus, &Focus::changed, this, &ChartsPanel::refresh);
    connect(m_cdf, &ChartView::rangeSelected, this, [this](double low, double high) {
        const double perMetre = m_session.unit().perMetre;
        m_focus.setRange({low / perMetre, high / perMetre});
    });
    connect(&focus, &Focus::rangeChanged, this, [this] {
        if (m_focus.range().empty()) {
            m_cdf->clearRange();
        }
    });
    refresh();
}

void ChartsPanel::showSweep(std::shared_ptr<const SweepResult> sweep)
{
    m_sweep = std::move(sweep);
    showSecond(Sweep);
}

void ChartsPanel::showConvergence()
{
    showSecond(Convergence);
}

QWidget* ChartsPanel::makeChartsPage()
{
    m_cdf->setObjectName("cdf");
    m_cdf->setRangeSelectable(true);
    m_second->setObjectName("secondChart");
    m_secondPages->addWidget(m_second);
    m_secondPages->addWidget(m_floors);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_cdf, 1);
    layout->addWidget(m_secondPages, 1);
    return page;
}

QWidget* ChartsPanel::makeCorner(ResultsModel& results)
{
    m_choice->setObjectName("secondChartChoice");
    m_choice->setAccessibleName(tr("Second chart"));
    m_choice->addItems({tr("Box plots"), tr("Error against time to train"), tr("Error against time per fix"),
                        tr("Error against model size"), tr("Floor confusion"), tr("Convergence"),
                        tr("Sweep")});
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ChartsPanel::refreshSecond);

    m_distance->setPrefix(tr("Within "));
    m_distance->setRange(0, 1000);
    m_distance->setSingleStep(0.5);
    m_distance->setValue(2);
    const auto applyDistance = [this, &results] {
        results.setDistance(m_distance->value() / m_session.unit().perMetre);
    };
    connect(m_distance, &QDoubleSpinBox::valueChanged, this, applyDistance);

    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(0, 2, 6, 2);
    layout->addWidget(m_choice);
    layout->addWidget(m_distance);
    m_distance->hide();
    connect(this, &QTabWidget::currentChanged, this, [this, applyDistance](int page) {
        m_choice->setVisible(page == 0);
        m_distance->setVisible(page == 1);
        m_distance->setSuffix(' ' + m_session.unit().symbol);
        applyDistance();
    });
    return corner;
}

void ChartsPanel::showSecond(Second second)
{
    setCurrentIndex(0);
    m_choice->setCurrentIndex(second);
    refreshSecond();
}

void ChartsPanel::refresh()
{
    m_cdf->setChart(ResultCharts(m_focus.bench(), m_session.unit()).cdf());
    refreshSecond();
}

void ChartsPanel::refreshSecond()
{
    const ResultCharts charts(m_focus.bench(), m_session.unit());
    m_secondPages->setCurrentIndex(m_choice->currentIndex() == Floors ? 1 : 0);
    switch (m_choice->currentIndex()) {
    case TrainTime:
        return m_second->setChart(charts.costs(tr("Time to tune and train (s)"), [](const Costs& costs) {
            return costs.tuneSeconds + costs.trainSeconds;
        }));
    case FixTime:
        return m_second->setChart(
            charts.costs(tr("Time per fix (µs)"), [](const Costs& costs) { return 1e6 * costs.fixSeconds; }));
    case ModelSize:
        return m_second->setChart(
            charts.costs(tr("Model size (kB)"), [](const Costs& costs) { return costs.modelBytes / 1000; }));
    case Floors:
        return refreshFloors();
    case Convergence:
        return m_second->setChart(charts.convergence());
    case Sweep:
        return m_second->setChart(charts.sweep(m_sweep.get()));
    default:
        return m_second->setChart(charts.boxes());
    }
}

void ChartsPanel::refreshFloors()
{
    const Entry* entry = m_focus.method();
    if (!entry || !entry->run) {
        m_floors->setHeadings({tr("Select a method that has a result")});
        return;
    }
    const Scoring& scoring = entry->run->result.scoring;
    QStringList headings{tr("True floor ↓   %1's →").arg(titleOf(*entry))};
    for (const Floor& floor : scoring.floors) {
        headings << qString(floor.name).rightJustified(6);
    }
    m_floors->setHeadings(headings << tr("No fix"));
    const auto counts = floorConfusion(scoring);
    for (size_t truth = 0; truth < counts.size(); ++truth) {
        QTreeWidgetItem* row = m_floors->addRow({qString(scoring.floors[truth].name)});
        const auto total = static_cast<double>(std::reduce(counts[truth].begin(), counts[truth].end()));
        for (size_t fix = 0; fix < counts[truth].size(); ++fix) {
            const auto count = static_cast<double>(counts[truth][fix]);
            QColor tint = fix == truth ? palette().color(QPalette::Highlight) : ink::warning;
            tint.setAlpha(count > 0 ? qRound(20 + 90 * std::sqrt(count / total)) : 0);
            row->setText(static_cast<int>(fix) + 1, count > 0 ? formatNumber(count) : "·");
            row->setBackground(static_cast<int>(fix) + 1, tint);
        }
    }
}

} // namespace waypost::ui
