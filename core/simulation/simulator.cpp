#include "core/simulation/simulator.h"

#include "core/base/parallel.h"

namespace waypost {

LiveScan Simulator::liveScan(const Position& at, Random& random) const
{
    const Timestamp now = currentTime();
    LiveScan live{
        .started = now, .time = now, .device = SurveyOrder().device, .unit = unit(), .simulated = true};
    const std::vector<Source> all = sources();
    for (const auto& [transmitter, level] : scan(meanLevels(at), random)) {
        live.heard.push_back({all[transmitter].id, level, all[transmitter].label});
    }
    return live;
}

ScanTable simulateSurvey(const Simulator& simulator, std::span<const Position> points,
                         const SurveyOrder& order, Random& random)
{
    ScanTable table;
    table.unit = simulator.unit();
    table.floors = order.floors;
    table.surveys = {{.name = order.name, .test = order.test, .simulated = true}};
    for (const Simulator::Source& source : simulator.sources()) {
        table.transmitters.intern(source.id);
    }
    const uint32_t device = table.devices.intern(order.device);
    std::vector<std::vector<double>> meanLevels(points.size());
    parallelFor(points.size(),
                [&](size_t index) { meanLevels[index] = simulator.meanLevels(points[index]); });
    for (size_t index = 0; index < points.size(); ++index) {
        std::vector<double>& levels = meanLevels[index];
        for (double& level : levels) {
            level += order.deviceOffset;
        }
        const Scan scan{.position = order.crowd ? std::nullopt : std::optional(points[index]),
                        .device = device};
        for (int count = 0; count < order.scansPerPoint; ++count) {
            table.append(scan, simulator.scan(levels, random));
        }
    }
    return table;
}

} // namespace waypost
