#include "ui/guide/panels/visits_panel.h"

#include "core/formats/result_file.h"
#include "ui/guide/guide_words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace waypost::ui {

VisitsPanel::VisitsPanel(Session& session, DwellLayer& layer)
    : m_session(session),
      m_layer(layer),
      m_kind(new QComboBox),
      m_advice(noteLabel()),
      m_table(new QTreeWidget),
      m_export(new QPushButton(tr("Export…"))),
      m_clear(new QPushButton(tr("Clear")))
{
    m_kind->setObjectName("visitKind");
    m_kind->addItems({tr("Real devices"), tr("Simulated and replayed walks")});
    m_table->setObjectName("visits");
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setHeaderLabels({tr("Zone"), tr("Visits"), tr("In all"), tr("Mean")});
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < m_table->columnCount(); ++column) {
        m_table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_export->setToolTip(tr("Write these visits as a table, one a row"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_export);
    buttons->addWidget(m_clear);
    buttons->addStretch();
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(m_kind);
    layout->addWidget(m_advice);
    layout->addWidget(m_table, 1);
    layout->addLayout(buttons);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &VisitsPanel::reload);
    connect(m_export, &QPushButton::clicked, this, &VisitsPanel::exportVisits);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        m_session.workspace().edit(tr("Clear the visits"),
                                   [this](Project& project) { forgetVisits(project, showsSimulated()); });
    });
    connect(&m_exporting, &Job::failed, &session, &Session::warn);
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        if (isVisible() &&
            (before.visits != m_session.project().visits || before.zones != m_session.project().zones)) {
            reload();
        }
    });
}

void VisitsPanel::showEvent(QShowEvent* /*event*/)
{
    const Project& project = m_session.project();
    if (std::ranges::count(project.visits, showsSimulated(), &ZoneVisit::simulated) == 0) {
        const bool simulated = project.visits.empty() ? project.isSimulated() : !showsSimulated();
        m_kind->setCurrentIndex(simulated ? 1 : 0);
    }
    reload();
}

void VisitsPanel::hideEvent(QHideEvent* /*event*/)
{
    m_counting.cancel();
    m_layer.setPatches({}, false);
}

bool VisitsPanel::showsSimulated() const
{
    return m_kind->currentIndex() == 1;
}

void VisitsPanel::reload()
{
    m_counting.start(
        [project = m_session.project(), simulated = showsSimulated()](const Task& /*task*/) {
            std::vector<DwellLayer::Patch> patches;
            for (const ZoneDwell& dwell : dwellByZone(project, simulated)) {
                patches.push_back({project.zones.at(dwell.zone), dwell});
            }
            return patches;
        },
        [this](const std::vector<DwellLayer::Patch>& patches) { list(patches); });
}

void VisitsPanel::list(const std::vector<DwellLayer::Patch>& patches)
{
    m_layer.setPatches(patches, showsSimulated());
    // Rows are rewritten in place, so that the list keeps its scroll while visits come in.
    while (m_table->topLevelItemCount() > std::ssize(patches)) {
        delete m_table->takeTopLevelItem(m_table->topLevelItemCount() - 1);
    }
    for (int row = 0; row < std::ssize(patches); ++row) {
        const auto& [zone, dwell] = patches[row];
        QTreeWidgetItem* item =
            row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
        const QStringList cells{qString(zone.name), formatNumber(static_cast<double>(dwell.visits)),
                                GuideWords::duration(dwell.seconds),
                                GuideWords::duration(dwell.meanSeconds())};
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column]);
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        item->setToolTip(
            0, plainToolTip(tr("%1\nDevices: %2").arg(qString(zone.name), QString::number(dwell.devices))));
    }
    m_advice->setText(m_session.project().zones.empty()
                          ? tr("Draw zones in Plan, and stays in them are counted here.")
                          : tr("No visits yet. They are counted while Guide follows someone."));
    m_advice->setVisible(patches.empty());
    m_export->setEnabled(!patches.empty());
    m_clear->setEnabled(!patches.empty());
}

void VisitsPanel::exportVisits()
{
    if (const auto path =
            chooseFileToSave(this, tr("Export the visits"), "visits.csv", tr("Tables (*.csv)"))) {
        m_exporting.start(
            [project = m_session.project(), simulated = showsSimulated(), path](const Task& /*task*/) {
                writeResult(*path, visitsCsv(project, simulated));
                return *path;
            },
            [this](const Path& written) {
                m_session.say(tr("Exported %1.").arg(qString(written.filename().string())));
            });
    }
}

} // namespace waypost::ui
