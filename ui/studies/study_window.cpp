#include "ui/studies/study_window.h"

#include "ui/charts/chart_view.h"
#include "ui/studies/study_chart.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lists.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace waypost::ui {
namespace {

enum StudyColumn { StudyPart, StudySettings, StudyMethod, StudyMetric, StudyValue, StudyPaper, StudyUnit };

QLayout* claimsLayout(const std::vector<StudyClaim>& claims)
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(2, 1);
    grid->setVerticalSpacing(4);
    for (const auto& [text, reproduced] : claims) {
        const int row = grid->rowCount();
        auto* mark = new QLabel;
        mark->setPixmap(icon(reproduced ? "check-circle-fill" : "x-circle").pixmap(14));
        grid->addWidget(mark, row, 0);
        grid->addWidget(
            plainLabel(reproduced ? StudyWindow::tr("Reproduced") : StudyWindow::tr("Not reproduced")), row,
            1);
        grid->addWidget(plainLabel(text), row, 2);
    }
    return grid;
}

} // namespace

StudyWindow::StudyWindow(Study study, QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_study(std::move(study)),
      m_seeds(new QSpinBox),
      m_charts(new QScrollArea),
      m_rows(flatList(
          "studyRows",
          {tr("Part"), tr("Settings"), tr("Method"), tr("Metric"), tr("Ours"), tr("Paper"), tr("Unit")},
          StudyUnit))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 (simulated)").arg(m_study.title));
    resize(1120, 680);
    m_charts->setWidgetResizable(true);
    m_charts->setFrameShape(QFrame::NoFrame);

    auto* tabs = new QTabWidget;
    tabs->addTab(m_charts, tr("Charts"));
    tabs->addTab(m_rows, tr("Table"));
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(makeHeader());
    layout->addWidget(noteLabel(tr("%1. After %2.").arg(m_study.summary, m_study.paper)));
    layout->addWidget(new JobBar(m_job, tr("Running")));
    layout->addWidget(tabs, 1);

    connect(&m_job, &Job::failed, this, &StudyWindow::showNote);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        showNote(running ? tr("The charts will show here. You can work on meanwhile.")
                         : tr("Stopped. Press Run to start again."));
    });
    run();
}

QMenu* StudyWindow::makeMenu(QWidget* parent)
{
    auto* menu = new QMenu(tr("&Studies"), parent);
    menu->setToolTipsVisible(true);
    for (const Study& study : allStudies()) {
        QAction* action = menu->addAction(study.title, parent,
                                          [study, parent] { (new StudyWindow(study, parent))->show(); });
        action->setObjectName(qString(study.name));
        action->setToolTip(study.summary);
    }
    return menu;
}

QLayout* StudyWindow::makeHeader()
{
    m_seeds->setRange(1, Study::mostSeeds);
    m_seeds->setValue(m_study.seeds);
    m_seeds->setPrefix(tr("Seeds: "));
    auto* again = new QPushButton(icon("play"), tr("Run"));
    connect(again, &QPushButton::clicked, this, &StudyWindow::run);

    auto* header = new QHBoxLayout;
    header->addWidget(headingLabel(m_study.title, 18));
    header->addWidget(simulatedBadge(), 0, Qt::AlignVCenter);
    header->addStretch();
    header->addWidget(m_seeds);
    header->addWidget(again);
    return header;
}

void StudyWindow::run()
{
    m_rows->clear();
    m_job.start(
        [study = m_study, seeds = m_seeds->value()](const Task& task) { return study.run(seeds, task); },
        [this](const StudyResult& result) {
            showCharts(result);
            showRows(result);
        });
}

void StudyWindow::showNote(const QString& text)
{
    QLabel* note = noteLabel(text);
    note->setAlignment(Qt::AlignCenter);
    m_charts->setWidget(note);
}

void StudyWindow::showCharts(const StudyResult& result)
{
    auto* charts = new QGridLayout;
    charts->setSpacing(16);
    for (const StudyFigure& figure : result.figures) {
        auto* view = new ChartView;
        view->setChart(studyChart(figure));
        view->setMinimumHeight(290);
        charts->addWidget(view, charts->count() / 2, charts->count() % 2);
    }
    auto* page = new QWidget;
    QVBoxLayout* layout = panelLayout(page);
    layout->addWidget(headingLabel(tr("The paper's claims")));
    layout->addLayout(claimsLayout(result.claims));
    layout->addSpacing(8);
    layout->addLayout(charts, 1);
    m_charts->setWidget(page);
}

void StudyWindow::showRows(const StudyResult& result)
{
    for (const StudyRow& row : result.rows) {
        auto* item = new QTreeWidgetItem(
            m_rows, {qString(row.settings.text("part")), qString(settingsText(row)), qString(row.method),
                     qString(row.metric), formatNumber(row.value, 3),
                     row.paper ? formatNumber(*row.paper, 3) : QString(), qString(row.unit)});
        for (const int column : {StudyValue, StudyPaper}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace waypost::ui
