#include "ui/survey/heard_panel.h"

#include "ui/survey/level_table.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace waypost::ui {

HeardPanel::HeardPanel(ScannerSet& scanners)
    : m_scanners(scanners), m_title(headingLabel({})), m_table(new LevelTable)
{
    m_table->setObjectName("heard");
    QVBoxLayout* layout = panelLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_table);

    // Arrival does not paint: however fast scans come, the list is drawn a few times a second.
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &HeardPanel::refresh);
    connect(&scanners, &ScannerSet::changed, this, &HeardPanel::refresh);
    connect(&scanners, &ScannerSet::scanned, this, [this](const LiveScan& scan, const Scanner* from) {
        m_latest[from] = scan;
        if (!m_timer.isActive() && isVisible()) {
            m_timer.start(150);
        }
    });
    refresh();
}

void HeardPanel::refresh()
{
    std::erase_if(m_latest, [this](const auto& entry) { return !m_scanners.isWorking(entry.first); });
    std::vector<LevelTable::Row> rows;
    SignalUnit unit = SignalUnit::Dbm;
    bool simulated = false;
    for (const auto& [scanner, scan] : m_latest) {
        unit = scan.unit;
        simulated = simulated || scan.simulated;
        for (const Heard& heard : scan.heard) {
            rows.push_back({heard.transmitter, heard.label, heard.level});
        }
    }
    const QString count = m_latest.empty() ? tr("no scan yet")
                          : rows.empty()   ? tr("nothing")
                                           : QString::number(rows.size());
    m_title->setText((simulated ? tr("Heard now: %1 (simulated)") : tr("Heard now: %1")).arg(count));
    m_table->setRows(std::move(rows), unit);
}

} // namespace waypost::ui
