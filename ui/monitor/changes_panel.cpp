#include "ui/monitor/changes_panel.h"

#include "core/site/rulings.h"
#include "ui/mode/session.h"
#include "ui/monitor/timeline.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lists.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTreeWidget>

namespace waypost::ui {

using fusion::Change;

ChangesPanel::ChangesPanel(Session& session, Timeline& timeline)
    : m_session(session),
      m_timeline(timeline),
      m_summary(noteLabel()),
      m_list(flatList("changedTransmitters", {tr("Transmitter"), tr("Change"), tr("Reach")}))
{
    m_list->headerItem()->setToolTip(
        2, tr("The share of the scanned floor over which it was, or now is, heard"));
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    connect(&timeline, &Timeline::shownChanged, this, &ChangesPanel::refresh);
}

void ChangesPanel::refresh()
{
    m_list->clear();
    const auto period = m_timeline.shown();
    if (!period || m_timeline.shownIndex() == 0) {
        m_summary->setText(
            tr("Transmitters that have changed since the first survey show here, for each later period."));
        return;
    }
    m_summary->setText(tr("Since the first survey: %1 lost, %2 new, %3 moved.")
                           .arg(period->countOf(Change::Lost))
                           .arg(period->countOf(Change::New))
                           .arg(period->countOf(Change::Moved)));
    for (const TransmitterChange& each : period->transmitters) {
        const QString name =
            transmitterTitle(each.transmitter, noteOn(m_session.project(), each.transmitter).label);
        const QString change =
            each.change == Change::Lost ? tr("Lost")
            : each.change == Change::New
                ? tr("New")
                : tr("Moved, %1 dB").arg((each.shift > 0 ? "+" : "") + formatNumber(each.shift));
        auto* item = new QTreeWidgetItem(m_list, {name, change, formatShare(each.reach, 0)});
        item->setToolTip(0, plainToolTip(name));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace waypost::ui
