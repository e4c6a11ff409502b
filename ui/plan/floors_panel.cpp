#include "ui/plan/floors_panel.h"

#include "core/plans/floors.h"
#include "core/site/survey_edits.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace waypost::ui {

FloorsPanel::FloorsPanel(Session& session)
    : m_session(session),
      m_table(new QTableWidget(0, 3)),
      m_delete(new QPushButton(icon("trash"), tr("Delete")))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_table->setObjectName("floors");
    m_table->setHorizontalHeaderLabels({tr("Name"), tr("Height (m)"), tr("Plan")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(24);
    m_table->setShowGrid(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_table->setFixedHeight(128);
    m_table->setToolTip(tr("Double-click a name or a height to change it"));

    auto* add = new QPushButton(icon("plus-lg"), tr("Add"));
    add->setObjectName("addFloor");
    m_delete->setObjectName("deleteFloor");
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Floors")), 1);
    heading->addWidget(add);
    heading->addWidget(m_delete);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_table);

    connect(add, &QPushButton::clicked, this, &FloorsPanel::addFloor);
    connect(m_delete, &QPushButton::clicked, this, &FloorsPanel::deleteFloor);
    connect(m_table, &QTableWidget::itemChanged, this, &FloorsPanel::takeEdit);
    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && m_floors[row].id != m_session.floor().id) {
            m_session.showFloor(m_floors[row].id);
        }
    });
    connect(&session.canvas(), &Canvas::floorChanged, this, &FloorsPanel::fill);
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        if (before.floors != m_session.project().floors || before.plans != m_session.project().plans) {
            fill();
        }
    });
    fill();
}

void FloorsPanel::fill()
{
    const QSignalBlocker quiet(m_table);
    m_floors = m_session.project().floorsByHeight();
    std::ranges::reverse(m_floors);
    m_table->setRowCount(static_cast<int>(m_floors.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Plan* plan = m_session.project().plans.find(m_floors[row].id);
        const QVariantList values{qString(m_floors[row].name), m_floors[row].z,
                                  !plan          ? tr("none")
                                  : plan->scaled ? tr("scaled")
                                                 : tr("no scale")};
        for (int column = 0; column < values.size(); ++column) {
            if (!m_table->item(row, column)) { // an item that is being edited must live on
                m_table->setItem(row, column, new QTableWidgetItem);
            }
            m_table->item(row, column)->setData(Qt::EditRole, values[column]);
        }
        m_table->item(row, 2)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        if (m_floors[row].id == m_session.floor().id && row != m_table->currentRow()) {
            m_table->setCurrentCell(row, 0);
        }
    }
    m_delete->setEnabled(!m_floors.empty());
}

void FloorsPanel::addFloor()
{
    Uid floor = Uid::None;
    if (m_session.workspace().edit(tr("Add a floor"),
                                   [&](Project& project) { floor = waypost::addFloor(project); })) {
        m_session.showFloor(floor);
    }
}

void FloorsPanel::deleteFloor()
{
    const Floor floor = m_session.floor();
    const size_t before = m_session.project().scans.size();
    m_session.workspace().editThroughout(
        tr("Delete a floor"), [floor](Project& project) { eraseFloor(project, floor.id); },
        [&session = m_session, floor, before](bool saved) {
            if (saved) {
                session.say(
                    tr("Deleted floor %1 and its %2. Undo brings them back.")
                        .arg(qString(floor.name), formatScans(before - session.project().scans.size())));
            }
        });
}

void FloorsPanel::takeEdit(const QTableWidgetItem* item)
{
    const Uid floor = m_floors[item->row()].id;
    const QVariant value = item->data(Qt::EditRole);
    const bool isName = item->column() == 0;
    m_session.workspace().edit(isName ? tr("Rename a floor") : tr("Set a floor's height"),
                               [&](Project& project) {
                                   isName ? renameFloor(project, floor, value.toString().toStdString())
                                          : setFloorHeight(project, floor, value.toDouble());
                               });
    fill(); // a refused edit is taken back
}

} // namespace waypost::ui
