#include "core/monitoring/versions.h"

#include "core/layout/venue_of.h"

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
    std::vector<Anchor> anchors;
    for (const auto& anchor : json.value("anchors", nlohmann::json::array())) {
        anchors.push_back({anchor.at(0), anchor.at(1), {anchor.at(2), anchor.at(3)}, anchor.at(4)});
    }
    return {run.id,
            number,
            run.created,
            json.at("method"),
            json.at("simulated"),
            static_cast<ModelVersion::Origin>(origin - versionOriginNames.begin()),
            json.at("restored"),
            json.at("learned"),
            json.at("left_out"),
            anchors};
} catch (const nlohmann::json::exception&) {
    fail("The description of model version {} is damaged", number);
}

ModelVersion keepVersion(ProjectFile& file, const ModelVersion& version, const std::vector<Uid>& offered,
                         const std::string& model)
{
    nlohmann::json anchors = nlohmann::json::array();
    for (const auto& [id, floor, at, z] : version.anchors) {
        anchors.push_back({id, floor, at.x, at.y, z});
    }
    const nlohmann::json description{{"method", version.method},
                                     {"simulated", version.simulated},
                                     {"origin", versionOriginNames.at(static_cast<size_t>(version.origin))},
                                     {"restored", version.restored},
                                     {"learned", version.learned},
                                     {"left_out", version.leftOut},
                                     {"anchors", anchors}};
    file.putRun({.kind = versionKind,
                 .created = currentTime(),
                 .description = description.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)},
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
    const std::vector<ModelVersion> versions = modelVersions(file);
    std::string model = file.runModel(versionNumbered(file, number).id);
    while (model.empty() && --number > 0) { // an update that learned nothing keeps no copy
        model = file.runModel(versions[number - 1].id);
    }
    return model;
}

Model fittingModel(const ProjectFile& file, size_t number, const Project& project)
{
    Model model = Model::fromBytes(modelOfVersion(file, number));
    std::optional<std::string> changed = movedFloor(versionNumbered(file, number).anchors, project);
    for (const Floor& floor : model.floors()) {
        changed = project.floorNamed(floor.name) ? changed : floor.name;
    }
    if (changed) {
        throw OutdatedVersion(fmt::format(
            "Floor \"{}\" has been moved, scaled, renamed or deleted since model version {}: train again",
            *changed, number));
    }
    return model;
}

std::optional<std::string> whyOutdated(const ProjectFile& file, size_t number, const Project& project)
try {
    fittingModel(file, number, project);
    return std::nullopt;
} catch (const OutdatedVersion& outdated) {
    return outdated.what();
}

Model modelForUse(const ProjectFile& file, size_t number, const Project& project, const Task& task)
{
    return fittingModel(file, number, project).withVenue(venueOf(project, task));
}

std::vector<Uid> offeredScans(const ProjectFile& file)
{
    std::vector<Uid> ids;
    if (const std::vector<KeptRun> runs = file.runs(versionKind); !runs.empty()) {
        unpack(file.runResults(runs.back().id), ids);
    }
    return ids;
}

ScanTable newScans(const ProjectFile& file, const Project& project)
{
    const std::vector<Uid> offered = offeredScans(file);
    const ScanTable table = scanTable(project);
    std::vector<uint32_t> rows = table.rowsToLearn();
    std::erase_if(rows,
                  [&](uint32_t row) { return std::ranges::binary_search(offered, table.scans[row].id); });
    return table.select(rows);
}

ModelVersion trainVersion(ProjectFile& file, const Project& project, const Method& method,
                          const TrainingOptions& options, const Task& task)
{
    const ScanTable table = scansToLearn(project);
    const Model model = train(method, table, options, task).model;
    task.checkpoint();
    return keepVersion(file,
                       {.method = method.name,
                        .simulated = model.description().simulated,
                        .learned = table.size(),
                        .anchors = anchorsOf(project, model.floors())},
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
    const Update update = fittingModel(file, latest, project).update(batch, task);
    task.checkpoint();
    return keepVersion(file,
                       {.method = update.model.description().method,
                        .simulated = update.model.description().simulated,
                        .origin = ModelVersion::Origin::Updated,
                        .learned = update.learned,
                        .leftOut = update.repeats + update.strange,
                        .anchors = anchorsOf(project, update.model.floors())},
                       withIdsOf(offeredScans(file), batch),
                       update.learned > 0 ? update.model.toBytes() : "");
}

ModelVersion rollBackTo(ProjectFile& file, size_t number, const Project& project)
{
    fittingModel(file, number, project);
    const ModelVersion earlier = versionNumbered(file, number);
    return keepVersion(file,
                       {.method = earlier.method,
                        .simulated = earlier.simulated,
                        .origin = ModelVersion::Origin::Restored,
                        .restored = number,
                        .anchors = earlier.anchors},
                       offeredScans(file), modelOfVersion(file, number));
}

} // namespace waypost
