#include "core/guide/stage.h"

#include "core/numerics/place_index.h"
#include "core/simulation/samples.h"
#include "core/site/journeys.h"
#include "core/site/project_scans.h"

namespace waypost {
namespace {

constexpr double smallestStage = 5; // metres across

struct SurveyEcho {
    std::shared_ptr<const ScanTable> table;
    PlaceIndex places;

    LiveScan operator()(const Position& at, Random& random) const
    {
        constexpr size_t choices = 3;
        constexpr double noise = 3; // dB
        const auto near = places.nearest(at, choices);
        LiveScan scan = near.empty() ? LiveScan{.unit = table->unit}
                                     : liveScanOf(*table, near[random.below(near.size())].index);
        scan.simulated = true;
        for (Heard& heard : scan.heard) {
            const double gain = random.normal(0, noise);
            heard.level = static_cast<float>(
                scan.unit == SignalUnit::Dbm ? heard.level + gain : heard.level * std::pow(10, gain / 100));
        }
        return scan;
    }
};

} // namespace

std::shared_ptr<const Stage> stageOf(const Project& project)
{
    ScanTable table = scanTable(project);
    table = table.select(table.rowsWhere([](const Scan& scan) { return scan.position.has_value(); }));
    Stage stage;
    Bounds bounds;
    for (const Scan& scan : table.scans) {
        stage.haunts.push_back(*scan.position);
        bounds.include(scan.position->xy());
    }
    if (bounds.empty() || bounds.size().length() < smallestStage) {
        return nullptr;
    }
    if (const std::shared_ptr<const Simulator> simulator = sampleSimulator(project)) {
        const Position& first = stage.haunts.front();
        stage.hear = [simulator, carried = first.z - table.floors[first.floor].z](Position at,
                                                                                  Random& random) {
            at.z += carried;
            return simulator->liveScan(at, random);
        };
    } else {
        stage.hear =
            SurveyEcho{std::make_shared<const ScanTable>(std::move(table)), PlaceIndex(stage.haunts)};
        stage.echoesSurvey = true;
    }
    std::ranges::sort(stage.haunts);
    stage.haunts.erase(std::ranges::unique(stage.haunts).begin(), stage.haunts.end());
    return std::make_shared<const Stage>(std::move(stage));
}

} // namespace waypost
