#include "core/calibration/point_summary.h"

#include "core/site/project_scans.h"
#include "core/site/rulings.h"

#include <map>

namespace waypost {

std::vector<LevelSummary> summariseLevels(std::span<const Fingerprint> scans)
{
    std::vector<Reading> readings;
    for (const Fingerprint scan : scans) {
        readings.insert(readings.end(), scan.begin(), scan.end());
    }
    std::ranges::stable_sort(readings, {}, &Reading::transmitter);

    // Welford's update. Until the end, `spread` holds the sum of squares.
    std::vector<LevelSummary> levels;
    for (const Reading& reading : readings) {
        if (levels.empty() || levels.back().transmitter != reading.transmitter) {
            levels.push_back({reading.transmitter});
        }
        LevelSummary& level = levels.back();
        const double step = reading.level - level.mean;
        level.mean += step / ++level.heard;
        level.spread += step * (reading.level - level.mean);
    }
    for (LevelSummary& level : levels) {
        level.spread = level.heard > 1 ? std::sqrt(level.spread / (level.heard - 1)) : NAN;
    }
    return levels;
}

PointSummary summarisePoint(const Project& project, Uid point)
{
    Project here = project;
    here.scans = {};
    for (const StoredScan& scan : project.scans) {
        if (scan.point == point) {
            here.scans.put(scan);
        }
    }
    here.transmitterNotes = {}; // so that those left out are listed too
    const ScanTable table = scanTable(here);

    // A Bluetooth scan says nothing about how often an access point is heard.
    std::vector<Fingerprint> scans;
    std::vector<std::vector<Fingerprint>> byDevice(table.devices.size());
    for (size_t row = 0; row < table.size(); ++row) {
        byDevice[table.scans[row].device].push_back(scans.emplace_back(table.fingerprints[row]));
    }
    std::map<uint32_t, size_t> chances;
    for (const auto& ofDevice : byDevice) {
        for (const LevelSummary& level : summariseLevels(ofDevice)) {
            chances[level.transmitter] += ofDevice.size();
        }
    }

    PointSummary summary{.scans = table.size()};
    for (const LevelSummary& level : summariseLevels(scans)) {
        const std::string& id = table.transmitters[level.transmitter];
        const TransmitterNote note = noteOn(project, id);
        summary.rows.push_back({.transmitter = id,
                                .label = note.label,
                                .leftOut = note.leftOut,
                                .mean = level.mean,
                                .spread = level.spread,
                                .heardShare = static_cast<double>(level.heard) / chances[level.transmitter]});
    }
    std::ranges::stable_sort(summary.rows, std::greater(), &PointSummary::Row::mean);
    return summary;
}

} // namespace waypost
