#include "core/scanners/replay_scanner.h"

#include "core/site/project_scans.h"

#include <numeric>

namespace waypost {

ReplayScanner::ReplayScanner(const Project& project, Uid survey, Order order,
                             std::chrono::milliseconds interval)
    : m_name(tr("Replay of %1").arg(QString::fromStdString(project.surveys.at(survey).name))), m_order(order)
{
    const ScanTable all = scanTable(project, ScanView::Raw);
    m_table =
        all.select(all.rowsWhere([&](const Scan& scan) { return all.surveys[scan.survey].id == survey; }));
    m_rows.resize(m_table.size());
    std::iota(m_rows.begin(), m_rows.end(), 0);
    m_timer.setInterval(interval);
    connect(&m_timer, &QTimer::timeout, this, &ReplayScanner::playNext);
}

void ReplayScanner::start()
{
    if (m_rows.empty()) {
        setTrouble(tr("This survey has no scans. Replay another."));
    } else {
        m_timer.start();
    }
}

void ReplayScanner::standAt(const Stance& stance)
{
    if (m_order != Order::Nearest) {
        return;
    }
    const auto floor = findFloor(m_table.floors, stance.floor);
    const auto remoteness = [&](const Position& place) {
        return std::pair(place.floor != floor, distance(place, {stance.at.x, stance.at.y, stance.z}));
    };
    std::optional<Position> nearest;
    for (const Scan& scan : m_table.scans) {
        if (scan.position && (!nearest || remoteness(*scan.position) < remoteness(*nearest))) {
            nearest = scan.position;
        }
    }
    m_rows = m_table.rowsWhere([&](const Scan& scan) { return scan.position == nearest; });
}

void ReplayScanner::playNext()
{
    const uint32_t row = m_rows[m_played++ % m_rows.size()];
    const Timestamp now = currentTime();
    LiveScan scan{.started = now,
                  .time = now,
                  .device = m_table.devices[m_table.scans[row].device],
                  .unit = m_table.unit,
                  .simulated = true};
    for (const Reading& reading : m_table.fingerprints[row]) {
        scan.heard.push_back({m_table.transmitters[reading.transmitter], reading.level});
    }
    Q_EMIT scanned(scan);
}

} // namespace waypost
