#include "core/site/journeys.h"

#include <map>

namespace waypost {

std::vector<Journey> journeysOf(const ScanTable& table)
{
    const auto timeOfRow = [&](uint32_t row) { return *table.scans[row].time; };
    std::vector<uint32_t> rows = table.rowsWhere([](const Scan& scan) { return scan.time.has_value(); });
    std::ranges::stable_sort(rows, {}, timeOfRow);

    const auto carrierOf = [&](uint32_t row) {
        const Scan& scan = table.scans[row];
        return std::tuple(scan.walk, scan.device, table.surveys[scan.survey].simulated);
    };
    std::map<std::pair<decltype(carrierOf(0)), uint32_t>, Journey> bySurvey;
    for (const uint32_t row : rows) {
        bySurvey[{carrierOf(row), table.scans[row].walk ? 0 : table.scans[row].survey}].push_back(row);
    }
    std::vector<Journey> parts;
    for (auto& [key, part] : bySurvey) {
        parts.push_back(std::move(part));
    }
    std::ranges::stable_sort(
        parts, {}, [&](const Journey& part) { return std::pair(carrierOf(part[0]), timeOfRow(part[0])); });

    std::vector<Journey> journeys;
    for (const Journey& part : parts) {
        if (journeys.empty() || carrierOf(journeys.back().back()) != carrierOf(part[0]) ||
            timeOfRow(journeys.back().back()) >= timeOfRow(part[0])) {
            journeys.emplace_back();
        }
        journeys.back().insert(journeys.back().end(), part.begin(), part.end());
    }
    return journeys;
}

LiveScan liveScanOf(const ScanTable& table, size_t row)
{
    const Scan& scan = table.scans[row];
    LiveScan live{.started = scan.time.value_or(0),
                  .time = scan.time.value_or(0),
                  .device = table.devices[scan.device],
                  .unit = table.unit,
                  .simulated = table.surveys[scan.survey].simulated};
    for (const auto& [transmitter, level] : table.fingerprints[row]) {
        live.heard.push_back({table.transmitters[transmitter], level});
    }
    return live;
}

} // namespace waypost
