#include "core/workspace/venue_keeper.h"

#include "core/layout/venue_of.h"
#include "core/workspace/workspace.h"

namespace waypost {

VenueKeeper::VenueKeeper(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_job, &Job::failed, this, &VenueKeeper::failed);
    connect(&workspace, &Workspace::changed, this, [this](const Project& before) {
        if (m_plans && !haveSameVenue(before, m_workspace.project())) {
            remake();
        }
    });
}

const Router* VenueKeeper::router()
{
    if (!m_plans) {
        m_plans = std::make_shared<PlanGrounds>();
        remake();
    }
    return m_router ? &*m_router : nullptr;
}

void VenueKeeper::remake()
{
    m_job.start([project = m_workspace.project(),
                 plans = m_plans](const Task& task) { return Router(venueOf(project, *plans, task), task); },
                [this](Router router) {
                    m_router = std::move(router);
                    Q_EMIT changed();
                });
}

} // namespace waypost
