#pragma once

#include "core/routing/router.h"
#include "core/workspace/job.h"

#include <optional>

namespace waypost {

class PlanGrounds;
class Workspace;

/// The open project's venue, ready for routes. It does nothing until it is first asked, and from then on
/// follows each edit in the background.
class VenueKeeper : public QObject {
    Q_OBJECT

public:
    explicit VenueKeeper(Workspace& workspace);

    /// Null until the first is made. After an edit it is the old one until `changed`.
    const Router* router();

signals:
    void changed();
    void failed(const QString& message);

private:
    void remake();

    Workspace& m_workspace;
    std::shared_ptr<PlanGrounds> m_plans; ///< null until it is asked
    std::optional<Router> m_router;
    Job m_job;
};

} // namespace waypost
