#include "core/calibration/visits.h"

#include <map>

namespace waypost {

std::vector<Visit> visitsOf(const ScanTable& table)
{
    std::map<std::tuple<uint32_t, double, double, uint32_t>, std::vector<uint32_t>> rowsByCell;
    for (uint32_t row = 0; row < table.size(); ++row) {
        const Scan& scan = table.scans[row];
        if (const auto& at = scan.position; at && !table.surveys[scan.survey].test) {
            rowsByCell[{at->floor, std::floor(at->x), std::floor(at->y), scan.device}].push_back(row);
        }
    }
    std::vector<Visit> visits;
    std::vector<Fingerprint> scans;
    for (const auto& [cell, rows] : rowsByCell) {
        scans.clear();
        for (const uint32_t row : rows) {
            scans.push_back(table.fingerprints[row]);
        }
        const Scan& first = table.scans[rows.front()];
        visits.push_back({*first.position, first.device, rows.size(), summariseLevels(scans)});
    }
    return visits;
}

} // namespace waypost
