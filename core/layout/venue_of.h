#pragma once

#include "core/base/task.h"
#include "core/site/project.h"
#include "core/site/venue.h"

#include <map>
#include <mutex>

namespace waypost {

/// Keeps the walkable space of each floor's plan, so that a new stroke need not draw the plan again.
/// Any thread may use it.
class PlanGrounds {
public:
    /// Not known if the plan shows no walls, or has no place in the site yet.
    Ground of(const Plan& plan, const Task& task);

private:
    std::mutex m_mutex;
    std::map<Uid, std::pair<Plan, Ground>> m_kept;
};

/// The floor's walkable space: what its plan shows, under the user's strokes. Not known if it has neither.
Ground groundOf(const Project& project, Uid floor, const Task& task = {});

/// Its floors are the project's, lowest first. It may draw plans, so keep it off the window's thread.
Venue venueOf(const Project& project, const Task& task = {});
Venue venueOf(const Project& project, PlanGrounds& plans, const Task& task);

/// Whether the two give the same venue, as far as can be told without making it.
bool haveSameVenue(const Project& a, const Project& b);

} // namespace waypost
