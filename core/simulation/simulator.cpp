#include "core/simulation/simulator.h"

namespace waypost {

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
    for (const Position& point : points) {
        std::vector<double> levels = simulator.meanLevels(point);
        for (double& level : levels) {
            level += order.deviceOffset;
        }
        const Scan scan{.position = order.crowd ? std::nullopt : std::optional(point), .device = device};
        for (int count = 0; count < order.scansPerPoint; ++count) {
            table.append(scan, simulator.scan(levels, random));
        }
    }
    return table;
}

} // namespace waypost
