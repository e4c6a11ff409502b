#include "ui/survey/selection_panel.h"

#include "ui/survey/level_table.h"
#include "ui/survey/readiness.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace waypost::ui {

SelectionPanel::SelectionPanel(Session& session, SelectTool& tool)
    : m_session(session),
      m_tool(tool),
      m_title(headingLabel({})),
      m_again(new QPushButton(icon("arrow-repeat"), tr("Record again"))),
      m_table(new LevelTable({tr("Spread"), tr("Heard")}))
{
    m_table->setObjectName("fingerprint");
    m_title->setWordWrap(true);
    m_again->setToolTip(
        tr("Replaces this point's scans in the present survey, once the new ones are all there"));
    auto* remove = new QPushButton(icon("trash"), tr("Delete"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_again);
    buttons->addWidget(remove);
    buttons->addStretch();
    QVBoxLayout* layout = panelLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addLayout(buttons);
    layout->addWidget(m_table, 1);

    connect(remove, &QPushButton::clicked, &tool, &SelectTool::deleteSelection);
    connect(m_again, &QPushButton::clicked, this, [this] {
        if (checkReadyToRecord(m_session)) {
            m_session.recorder().recordAgain(m_tool.selection().point);
        }
    });
    connect(&tool, &SelectTool::selectionChanged, this, &SelectionPanel::refresh);
    connect(&session.workspace(), &Workspace::changed, this, &SelectionPanel::refresh);
}

void SelectionPanel::refresh()
{
    const Project& project = m_session.project();
    const Pick& pick = m_tool.selection();
    const auto spot = pick.spotIn(project);
    if (!spot) {
        return;
    }
    const QString where =
        tr("x %1, y %2").arg(m_session.unit().format(spot->x), m_session.unit().format(spot->y));
    m_again->setVisible(pick.point != Uid::None);
    if (pick.point == Uid::None) {
        m_title->setText(
            tr("%1, mark %2: %3")
                .arg(qString(project.walks.at(pick.walk).name), QString::number(pick.mark + 1), where));
        m_table->setRows({}, project.unit);
        return;
    }
    m_summarising.ask(
        project,
        [point = pick.point](const Project& asked) {
            return std::pair(std::ranges::count(asked.scans, point, &StoredScan::point),
                             summarisePoint(asked, point));
        },
        [this, where, pick](const auto& answer) {
            if (pick == m_tool.selection()) {
                showPoint(where, answer.first, answer.second);
            }
        });
}

void SelectionPanel::showPoint(const QString& where, size_t scans, const PointSummary& summary)
{
    m_title->setText(scans == 0 ? tr("Planned point at %1").arg(where)
                                : tr("Point at %1. Scans: %2").arg(where).arg(scans));
    m_again->setText(scans == 0 ? tr("Record") : tr("Record again"));
    const SignalUnit unit = m_session.project().unit;
    std::vector<LevelTable::Row> rows;
    for (const PointSummary::Row& row : summary.rows) {
        const QString spread =
            unit == SignalUnit::Dbm ? formatNumber(row.spread, 1) : formatShare(row.spread / row.mean);
        const QString heard = row.leftOut ? tr("left out") : formatShare(row.heardShare, 0);
        rows.push_back({row.transmitter, row.label, row.mean, {spread, heard}});
    }
    m_table->setRows(std::move(rows), unit);
}

} // namespace waypost::ui
