#include "ui/monitor/monitor_mode.h"

#include "core/methods/registry.h"
#include "ui/monitor/changes_panel.h"
#include "ui/monitor/timeline_panel.h"
#include "ui/monitor/versions_panel.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolBar>

namespace waypost::ui {

MonitorMode::MonitorMode(Session& session)
    : Mode(session),
      m_map(session, m_timeline),
      m_method(new QComboBox),
      m_periodBy(new QComboBox),
      m_crowdOnly(new QCheckBox(tr("Update as if later scans had no positions"))),
      m_versions(new VersionsPanel(session))
{
    fillToolBar();
    setPanels({.side = makeSidePanel(), .bottom = new TimelinePanel(session, m_timeline)});
    setLayers({&m_map, &session.quietPointsLayer()});

    connect(this, &Mode::entered, this, [this] {
        if (!m_timeline.isOf(this->session().project())) {
            start();
        }
    });
    // Scans may be arriving all the time, so a change waits for the user's word.
    connect(&session.workspace(), &Workspace::changed, m_refreshRow, [this] {
        if (isActive()) {
            showWhetherCurrent();
        }
    });
    connect(&m_timeline, &Timeline::periodsChanged, m_refreshRow, [this] { showWhetherCurrent(); });
}

void MonitorMode::fillToolBar()
{
    auto* layer = new QComboBox;
    layer->setObjectName("monitorLayer");
    layer->setAccessibleName(tr("Layer"));
    layer->addItems(
        {tr("Error of the frozen model"), tr("Error of the updated model"), tr("Where the map is stale")});
    toolBar()->addWidget(layer);
    connect(layer, &QComboBox::currentIndexChanged, this,
            [this](int kind) { m_map.setKind(static_cast<PeriodMap::Kind>(kind)); });
}

QWidget* MonitorMode::makeOptions()
{
    m_method->setObjectName("monitorMethod");
    for (const Method& method : allMethods()) {
        m_method->addItem(qString(method.name));
        m_method->setItemData(m_method->count() - 1, plainToolTip(qString(method.summary)), Qt::ToolTipRole);
    }
    m_periodBy->addItems({tr("Automatic"), tr("Survey"), tr("Month"), tr("Week"), tr("Day")});
    m_crowdOnly->setToolTip(tr("Shows what crowd scans alone would do, with no further surveying"));
    connect(m_method, &QComboBox::currentIndexChanged, this, &MonitorMode::start);
    connect(m_periodBy, &QComboBox::currentIndexChanged, this, &MonitorMode::start);
    connect(m_crowdOnly, &QCheckBox::toggled, this, &MonitorMode::start);

    auto* form = new QFormLayout;
    form->addRow(tr("Method"), m_method);
    form->addRow(tr("Period"), m_periodBy);
    auto* options = new QWidget;
    QVBoxLayout* layout = panelLayout(options);
    layout->addWidget(headingLabel(tr("Error over time")));
    layout->addLayout(form);
    layout->addWidget(m_crowdOnly);
    layout->addWidget(new JobBar(m_timeline.job(), tr("Following the periods")));
    layout->addWidget(m_refreshRow = makeRefreshRow());
    return options;
}

QWidget* MonitorMode::makeRefreshRow()
{
    auto* refresh = new QPushButton(tr("Refresh"));
    connect(refresh, &QPushButton::clicked, this, &MonitorMode::start);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(noteLabel(tr("The results do not cover all of the scans.")), 1);
    layout->addWidget(refresh);
    return row;
}

QWidget* MonitorMode::makeSidePanel()
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(new ChangesPanel(session(), m_timeline), tr("Transmitters"));
    tabs->addTab(m_versions, tr("Model"));
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeOptions());
    layout->addWidget(tabs, 1);
    return side;
}

void MonitorMode::start()
{
    const Method& method = allMethods()[m_method->currentIndex()];
    m_versions->setMethod(method);
    m_timeline.follow(session().project(), {.method = method.name,
                                            .by = static_cast<PeriodBy>(m_periodBy->currentIndex()),
                                            .crowdOnly = m_crowdOnly->isChecked()});
}

void MonitorMode::showWhetherCurrent()
{
    m_refreshRow->setVisible(!m_timeline.isOf(session().project()));
}

} // namespace waypost::ui
