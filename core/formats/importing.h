#pragma once

#include "core/formats/source.h"
#include "core/layout/layout.h"

namespace waypost {

/// Where a source's scans go in a project.
struct ImportOptions {
    std::string survey; ///< its name, or the start of their names if the source has several
    std::string floor;  ///< for a source of one floor
    bool test = false;  ///< marks every survey as a test survey
};

/// A source, with the plans that lie with it read too.
struct Delivery {
    explicit Delivery(Source read);

    Source source;
    std::map<std::string, std::pair<Plan, Layout>> plans; ///< by floor
};

struct ImportReport {
    size_t scans = 0;
    size_t crowdScans = 0; ///< among them
    size_t repeats = 0;    ///< left out, as the project has them
    std::vector<std::string> notes;
};

/// Adds the scans that the project lacks, and plans to floors that have none.
ImportReport importScans(Project& project, const Delivery& delivery, const ImportOptions& options = {});

/// Gives a floor with no plan the one that the delivery has for its floor `name`, if any, and says so.
std::optional<std::string> takePlan(Project& project, Uid floor, const Delivery& delivery,
                                    const std::string& name);

/// The floor of this name, made if need be. With no name, the project's only floor.
Uid floorToImportTo(Project& project, const std::string& name);

} // namespace waypost
