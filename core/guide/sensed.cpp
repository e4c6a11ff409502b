#include "core/guide/sensed.h"

#include <map>

namespace waypost {

std::vector<std::vector<uint32_t>> journeysOf(const ScanTable& table)
{
    std::map<std::tuple<std::optional<uint32_t>, uint32_t, bool>, std::vector<uint32_t>> byCarrier;
    for (const uint32_t row : table.rowsWhere([](const Scan& scan) { return scan.time.has_value(); })) {
        const Scan& scan = table.scans[row];
        byCarrier[{scan.walk, scan.walk ? 0 : scan.device, table.surveys[scan.survey].simulated}].push_back(
            row);
    }
    std::vector<std::vector<uint32_t>> journeys;
    for (auto& [carrier, rows] : byCarrier) {
        journeys.push_back(std::move(rows));
    }
    return journeys;
}

std::vector<Sensed> sensedOn(const ScanTable& table, std::span<const uint32_t> journey)
{
    std::vector<Sensed> sensed;
    if (const auto walk = table.scans[journey.front()].walk) {
        sensed.assign(table.walks[*walk].steps.begin(), table.walks[*walk].steps.end());
    }
    for (const uint32_t row : journey) {
        const Scan& scan = table.scans[row];
        LiveScan live{.started = *scan.time,
                      .time = *scan.time,
                      .device = table.devices[scan.device],
                      .unit = table.unit,
                      .simulated = table.surveys[scan.survey].simulated};
        for (const auto& [transmitter, level] : table.fingerprints[row]) {
            live.heard.push_back({table.transmitters[transmitter], level});
        }
        sensed.emplace_back(std::move(live));
    }
    std::ranges::stable_sort(sensed, {}, timeOf);
    return sensed;
}

} // namespace waypost
