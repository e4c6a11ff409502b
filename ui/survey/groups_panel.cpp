#include "ui/survey/groups_panel.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/lists.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

namespace waypost::ui {
namespace {

enum GroupColumn { GroupName, GroupScans, GroupTest };

} // namespace

GroupsPanel::GroupsPanel(Session& session)
    : m_session(session),
      m_grouping(new QComboBox),
      m_list(flatList("groups", {tr("In use"), tr("Scans"), tr("Test")})),
      m_delete(new QPushButton(icon("trash"), tr("Delete")))
{
    m_grouping->setObjectName("grouping");
    m_grouping->addItems({tr("By survey"), tr("By device"), tr("By date")});
    m_list->headerItem()->setToolTip(GroupTest,
                                     tr("A test survey is kept out of training, and used to judge it"));

    auto* top = new QHBoxLayout;
    top->addWidget(m_grouping, 1);
    top->addWidget(m_delete);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_list);
    layout->addWidget(noteLabel(
        tr("Untick a bad walk's survey, an odd device or a day to leave it out. Its scans are kept.")));

    connect(m_grouping, &QComboBox::currentIndexChanged, this, [this] {
        m_list->clear(); // its rows are of the old grouping
        refresh();
    });
    connect(m_list, &QTreeWidget::itemChanged, this, &GroupsPanel::takeTick);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_delete->setEnabled(!m_list->selectedItems().empty()); });
    connect(m_delete, &QPushButton::clicked, this, &GroupsPanel::deleteCurrent);
    // Queued, since a tick's edit must not rebuild the list from inside the list's own signal.
    connect(&session.workspace(), &Workspace::changed, this, &GroupsPanel::refresh, Qt::QueuedConnection);
    connect(&session.workspace(), &Workspace::failed, this, &GroupsPanel::refresh, Qt::QueuedConnection);
}

void GroupsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

GroupBy GroupsPanel::grouping() const
{
    return static_cast<GroupBy>(m_grouping->currentIndex());
}

void GroupsPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    m_counting.ask(
        m_session.project(), [by = grouping()](const Project& project) { return scanGroups(project, by); },
        [this, by = grouping(), surveys = m_session.project().surveys](std::vector<ScanGroup> groups) {
            if (by == grouping()) {
                fill(std::move(groups), surveys);
            }
        });
}

void GroupsPanel::fill(std::vector<ScanGroup> groups, const Records<Survey>& surveys)
{
    const QSignalBlocker quiet(m_list);
    const QString selected =
        m_list->selectedItems().empty() ? QString() : m_list->currentItem()->text(GroupName);
    m_groups = std::move(groups);
    m_list->clear();
    m_list->setColumnHidden(GroupTest, grouping() != GroupBy::Survey);
    for (const ScanGroup& group : m_groups) {
        auto* item = new QTreeWidgetItem(
            m_list, {group.name.empty() ? tr("Not known") : qString(group.name), formatNumber(group.scans)});
        item->setTextAlignment(GroupScans, Qt::AlignRight | Qt::AlignVCenter);
        item->setCheckState(GroupName, group.inUse == 0            ? Qt::Unchecked
                                       : group.inUse < group.scans ? Qt::PartiallyChecked
                                                                   : Qt::Checked);
        if (grouping() == GroupBy::Survey) {
            const auto survey = std::ranges::find(surveys, group.name, &Survey::name);
            item->setCheckState(GroupName, survey->enabled ? Qt::Checked : Qt::Unchecked);
            item->setCheckState(GroupTest, survey->test ? Qt::Checked : Qt::Unchecked);
            if (survey->simulated && !item->text(GroupName).contains(tr("simulated"), Qt::CaseInsensitive)) {
                item->setText(GroupName, tr("%1 (simulated)").arg(item->text(GroupName)));
            }
        }
        if (item->text(GroupName) == selected) {
            m_list->setCurrentItem(item);
        }
    }
    m_delete->setEnabled(!m_list->selectedItems().empty());
}

void GroupsPanel::takeTick(QTreeWidgetItem* item, int column)
{
    const std::string& name = m_groups[m_list->indexOfTopLevelItem(item)].name;
    const bool ticked = item->checkState(column) == Qt::Checked;
    if (column == GroupTest) {
        m_session.workspace().edit(tr("Mark test survey"),
                                   [&](Project& project) { markAsTest(project, name, ticked); });
    } else {
        m_session.workspace().editThroughout(
            ticked ? tr("Switch on") : tr("Switch off"),
            [by = grouping(), name, ticked](Project& project) { switchGroup(project, by, name, ticked); });
    }
}

void GroupsPanel::deleteCurrent()
{
    const ScanGroup group = m_groups[m_list->indexOfTopLevelItem(m_list->selectedItems().constFirst())];
    m_session.workspace().editThroughout(
        tr("Delete scans"),
        [by = grouping(), group](Project& project) { eraseGroup(project, by, group.name); },
        m_session.sayOnceSaved(
            tr("Scans deleted: %1. Undo brings them back.").arg(formatNumber(group.scans))));
}

} // namespace waypost::ui
