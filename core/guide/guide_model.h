#pragma once

#include "core/methods/model.h"
#include "core/storage/project_file.h"

#include <set>

namespace waypost {

/// The model that guides people through a project. It has no venue yet.
struct GuideModel {
    Model model;
    size_t version = 0;         ///< of the model in service; 0 if it was trained for the occasion
    bool isEarly = false;       ///< a rough one, while the real one trains
    std::set<Uid> learnedWalks; ///< replaying one of these flatters the model
};

/// The version in service, or 0 if there is none.
size_t versionInService(const ProjectFile& file);

/// The model in service, unless the project has since lost or renamed a floor of it. Otherwise the default
/// method, trained on all but the test surveys. `onEarly` is called on the training thread.
GuideModel guideModel(const ProjectFile& file, const Project& project, const Task& task = {},
                      const std::function<void(const GuideModel&)>& onEarly = {});

} // namespace waypost
