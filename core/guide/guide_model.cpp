#include "core/guide/guide_model.h"

#include "core/methods/registry.h"
#include "core/monitoring/versions.h"

#include <ranges>

namespace waypost {
namespace {

std::set<Uid> walksOfScans(const Project& project, auto&& scanIds)
{
    std::set<Uid> walks;
    for (const Uid id : scanIds) {
        if (const StoredScan* scan = project.scans.find(id); scan && scan->walk != Uid::None) {
            walks.insert(scan->walk);
        }
    }
    return walks;
}

} // namespace

size_t versionInService(const ProjectFile& file)
{
    return modelVersions(file).size();
}

GuideModel guideModel(const ProjectFile& file, const Project& project, const Task& task,
                      const std::function<void(const GuideModel&)>& onEarly)
{
    if (const size_t version = versionInService(file); version > 0) {
        try {
            return {fittingModel(file, version, project), version, false,
                    walksOfScans(project, offeredScans(file))};
        } catch (const OutdatedVersion&) { // NOLINT(bugprone-empty-catch): it is as if there were none
        }
    }
    const ScanTable table = scansToLearn(project);
    const std::set<Uid> walks = walksOfScans(project, table.scans | std::views::transform(&Scan::id));
    TrainingOptions options;
    if (onEarly) {
        options.onEarlyModel = [&](const Model& early) { onEarly({early, 0, true, walks}); };
    }
    return {train(allMethods().front(), table, options, task).model, 0, false, walks};
}

} // namespace waypost
