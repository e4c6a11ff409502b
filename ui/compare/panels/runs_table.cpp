#include "ui/compare/panels/runs_table.h"

#include "core/evaluation/run_store.h"
#include "ui/compare/wording.h"
#include "ui/widgets/theme.h"

#include <QContextMenuEvent>
#include <QDateTime>
#include <QMenu>

namespace waypost::ui {

RunsTable::RunsTable(Focus& focus, RunActions& actions, Session& session)
    : TextTable(4), m_focus(focus), m_actions(actions), m_session(session)
{
    setObjectName("runs");
    setToolTip(tr("Double-click a run to show it beside the methods; right-click for more"));
    connect(&focus.bench().keeper(), &RunKeeper::changed, this, &RunsTable::reload);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { open(m_headings.at(indexOfTopLevelItem(item))); });
}

void RunsTable::showEvent(QShowEvent* event)
{
    TextTable::showEvent(event);
    reload();
}

void RunsTable::contextMenuEvent(QContextMenuEvent* event)
{
    if (!currentItem()) {
        return;
    }
    const auto heading = std::make_shared<const Run>(m_headings.at(indexOfTopLevelItem(currentItem())));
    QMenu menu(this);
    menu.addAction(tr("Show beside the methods"), this, [&] { open(*heading); });
    menu.addAction(tr("Copy the command"), this, [&] { m_actions.copyCommand({heading}); })
        ->setEnabled(!heading->isOwn());
    menu.addAction(tr("Export the fixes…"), this,
                   [&] {
                       load(*heading, [this](Run run) {
                           m_actions.exportOutcomes({std::make_shared<const Run>(std::move(run))});
                       });
                   })
        ->setEnabled(!m_actions.job().isRunning());
    menu.addSeparator();
    menu.addAction(tr("Delete"), this, [&] {
        m_focus.bench().remove(Workbench::keyOfRun(heading->id));
        m_focus.bench().keeper().erase(heading->id);
    });
    menu.exec(event->globalPos());
}

void RunsTable::reload()
{
    if (isVisible()) {
        m_focus.bench().keeper().read(&runHeadings, this,
                                      [this](std::vector<Run> headings) { list(std::move(headings)); });
    }
}

void RunsTable::list(std::vector<Run> headings)
{
    m_headings = std::move(headings);
    const auto& experiment = m_focus.bench().experiment();
    const LengthUnit& unit = m_session.unit();
    setHeadings(
        {m_headings.empty() ? tr("Each finished training is kept here") : tr("Method and given settings"),
         tr("When"), tr("Split"), tr("Data"), tr("Mean"), tr("P75")});
    for (const Run& run : m_headings) {
        const Contender& contender = run.contender;
        QStringList name{qString(contender.name()), Wording::settings(contender.settings),
                         contender.tuner.empty() ? "" : tr("tuned by %1").arg(qString(contender.tuner))};
        name.removeAll(QString());
        const QString data = experiment && run.hash == experiment->hash ? tr("present") : tr("earlier");
        QTreeWidgetItem* row = addRow(
            {name.join(", "), QDateTime::fromMSecsSinceEpoch(run.created).toString("yyyy-MM-dd HH:mm  "),
             Wording::split(run.split) + "  ", run.simulated ? tr("%1, simulated").arg(data) : data,
             unit.format(run.metrics.mean), unit.format(run.metrics.p75)});
        row->setToolTip(3, tr("Hash %1").arg(qString(hashText(run.hash))));
        if (run.pinned) {
            row->setIcon(0, icon("pin-angle"));
        }
    }
}

void RunsTable::load(const Run& heading, const std::function<void(Run)>& use)
{
    m_focus.bench().keeper().read([heading](const ProjectFile& file) { return loadRun(file, heading); }, this,
                                  use);
}

void RunsTable::open(const Run& heading)
{
    load(heading, [this](Run run) { m_focus.selectMethod(m_focus.bench().show(std::move(run))); });
}

} // namespace waypost::ui
