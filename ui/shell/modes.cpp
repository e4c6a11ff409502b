#include "ui/shell/modes.h"

#include "ui/compare/compare_mode.h"
#include "ui/guide/guide_mode.h"
#include "ui/monitor/monitor_mode.h"
#include "ui/plan/plan_mode.h"
#include "ui/survey/survey_mode.h"

namespace waypost::ui {
namespace {

template <class Kind>
std::unique_ptr<Mode> makeMode(Session& session)
{
    return std::make_unique<Kind>(session);
}

} // namespace

const std::vector<ModeKind>& allModes()
{
    static const std::vector<ModeKind> kinds{
        {"plan", Mode::tr("Plan"), "map", makeMode<PlanMode>},
        {"survey", Mode::tr("Survey"), "geo-alt", makeMode<SurveyMode>},
        {"compare", Mode::tr("Compare"), "graph-up", makeMode<CompareMode>},
        {"monitor", Mode::tr("Monitor"), "activity", makeMode<MonitorMode>},
        {"guide", Mode::tr("Guide"), "compass", makeMode<GuideMode>},
    };
    return kinds;
}

} // namespace waypost::ui
