#include "core/monitoring/versions.h"

#include "core/layout/venue_of.h"
#include "core/site/project_scans.h"

#include <nlohmann/json.hpp>

namespace waypost {
namespace {

// A version is a run of this kind. Its results are the ids, in order, of all the scans offered so far.
const char* const versionKind = "model";

ModelVersion describedVersion(const KeptRun& run, size_t number)
try {
    const auto json = nlohmann::json::parse(run.description);
    const auto* const origin = std::ranges::find(versionOriginNames, json.at("origin").get<std::string>());
    packing::require(origin != versionOriginNames.end());
    return {run.id,
            number,
            run.created,
            json.at("method"),
            json.at("simulated"),
            static_cast<ModelVersion::Origin>(origin - versionOriginNames.begin()),
            json.at("restored"),
            json.at("learned"),
            json.at("left_out")};
} catch (const nlohmann::json::exception&) {
    fail("The description of model version {} is damaged", number);
}

ModelVersion keepVersion(ProjectFile& file, const ModelVersion& version, const std::vector<Uid>& offered,
                         const std::string& model)
{
    const nlohmann::json description{{"method", version.method},
                                     {"simulated", version.simulated},
                                     {"origin", versionOriginNames.at(static_cast<size_t>(version.origin))},
                                     {"restored", version.restored},
                                     {"learned", version.learned},
                                     {"left_out", version.leftOut}};
    file.putRun({.kind = versionKind, .created = currentTime(), .description = description.dump()},
                pack(offered), model);
    return modelVersions(file).back();
}

ModelVersion versionNumbered(const ProjectFile& file, size_t number)
{
    const std::vector<ModelVersion> versions = modelVersions(file);
    if (number == 0 || number > versions.size()) {
        fail("{} has no model version {}: it has {}", file.path().string(), number, versions.size());
    }
    return versions[number - 1];
}

std::vector<Uid> withIdsOf(std::vector<Uid> ids, const ScanTable& table)
{
    std::ranges::transform(table.scans, std::back_inserter(ids), &Scan::id);
    std::ranges::sort(ids);
    return ids;
}

} // namespace

std::vector<ModelVersion> modelVersions(const ProjectFile& file)
{
    std::vector<ModelVersion> versions;
    for (const KeptRun& run : file.runs(versionKind)) {
        versions.push_back(describedVersion(run, versions.size() + 1));
    }
    return versions;
}

std::string modelOfVersion(const ProjectFile& file, size_t number)
{
    return file.runModel(versionNumbered(file, number).id);
}

Model modelForUse(const ProjectFile& file, size_t number, const Project& project, const Task& task)
{
    return Model::fromBytes(modelOfVersion(file, number)).withVenue(venueOf(project, task));
}

std::vector<Uid> offeredScans(const ProjectFile& file)
{
    std::vector<Uid> ids;
    if (const std::vector<KeptRun> runs = file.runs(versionKind); !runs.empty()) {
        unpack(file.runResults(runs.back().id), ids);
    }
    return ids;
}

ScanTable scansToLearn(const Project& project, const std::vector<Uid>& except)
{
    const ScanTable table = scanTable(project);
    return table.select(table.rowsWhere([&](const Scan& scan) {
        return !table.surveys[scan.survey].test && !std::ranges::binary_search(except, scan.id);
    }));
}

ScanTable newScans(const ProjectFile& file, const Project& project)
{
    return scansToLearn(project, offeredScans(file));
}

ModelVersion trainVersion(ProjectFile& file, const Project& project, const Method& method,
                          const TrainingOptions& options, const Task& task)
{
    const ScanTable table = scansToLearn(project);
    const Model model = train(method, table, options, task).model;
    task.checkpoint();
    return keepVersion(
        file, {.method = method.name, .simulated = model.description().simulated, .learned = table.size()},
        withIdsOf({}, table), model.toBytes());
}

ModelVersion updateVersion(ProjectFile& file, const Project& project, const Task& task)
{
    const size_t latest = modelVersions(file).size();
    if (latest == 0) {
        fail("There is no model to update: train one first");
    }
    const ScanTable batch = newScans(file, project);
    if (batch.size() == 0) {
        fail("There are no new scans since version {}", latest);
    }
    const Update update = Model::fromBytes(modelOfVersion(file, latest)).update(batch, task);
    task.checkpoint();
    return keepVersion(file,
                       {.method = update.model.description().method,
                        .simulated = update.model.description().simulated,
                        .origin = ModelVersion::Origin::Updated,
                        .learned = update.learned,
                        .leftOut = update.repeats + update.strange},
                       withIdsOf(offeredScans(file), batch), update.model.toBytes());
}

ModelVersion rollBackTo(ProjectFile& file, size_t number)
{
    const ModelVersion earlier = versionNumbered(file, number);
    return keepVersion(file,
                       {.method = earlier.method,
                        .simulated = earlier.simulated,
                        .origin = ModelVersion::Origin::Restored,
                        .restored = number},
                       offeredScans(file), file.runModel(earlier.id));
}

} // namespace waypost
