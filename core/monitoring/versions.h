#pragma once

#include "core/methods/training.h"
#include "core/monitoring/anchors.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"

#include <array>

// A project's model in service, and every version that it has had. None is ever changed or dropped, and the
// newest is the one in service.

namespace waypost {

struct ModelVersion {
    enum class Origin { Trained, Updated, Restored };

    Uid id = Uid::None;
    size_t number = 0; ///< from 1
    Timestamp created = 0;
    std::string method;
    bool simulated = false;
    Origin origin = Origin::Trained;
    size_t restored = 0; ///< the number of the version that it copies, if it does
    size_t learned = 0;  ///< scans, for this version alone
    size_t leftOut = 0;  ///< repeats, and scans unlike the site
    std::vector<Anchor> anchors;
};

inline constexpr std::array versionOriginNames{"trained", "updated", "restored"};

/// Oldest first.
std::vector<ModelVersion> modelVersions(const ProjectFile& file);
/// The bytes of its `.wpm` file. Throws an Error if there is no such version.
std::string modelOfVersion(const ProjectFile& file, size_t number);

/// A version whose fixes would lie in metres, or on floors, that the project no longer has.
struct OutdatedVersion : Error {
    using Error::Error;
};

/// That version's model. Throws if it is outdated.
Model fittingModel(const ProjectFile& file, size_t number, const Project& project);
/// The same as an app gets it: with the project's walls, zones and links as they are now.
Model modelForUse(const ProjectFile& file, size_t number, const Project& project, const Task& task = {});
std::optional<std::string> whyOutdated(const ProjectFile& file, size_t number, const Project& project);

/// The ids, in order, of the scans that the model in service has been offered.
std::vector<Uid> offeredScans(const ProjectFile& file);
/// The scans to learn that it has not been offered.
ScanTable newScans(const ProjectFile& file, const Project& project);

// Each of these adds a version, and returns it.

/// From all the scans in use, less test surveys.
ModelVersion trainVersion(ProjectFile& file, const Project& project, const Method& method,
                          const TrainingOptions& options, const Task& task = {});
/// From the model in service and `newScans`. Throws an Error if either is missing, or it is outdated.
ModelVersion updateVersion(ProjectFile& file, const Project& project, const Task& task = {});
/// A copy of an earlier version that is not outdated. The scans learned since do not count as new again, or
/// the next update would bring back what was rolled back.
ModelVersion rollBackTo(ProjectFile& file, size_t number, const Project& project);

} // namespace waypost
