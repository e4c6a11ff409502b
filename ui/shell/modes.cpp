#include "ui/shell/modes.h"

#include "ui/compare/compare_mode.h"
#include "ui/guide/guide_mode.h"
#include "ui/monitor/monitor_mode.h"
#include "ui/plan/plan_mode.h"
#include "ui/survey/survey_mode.h"

namespace waypost::ui {

std::vector<std::unique_ptr<Mode>> makeModes(Session& session)
{
    std::vector<std::unique_ptr<Mode>> modes;
    modes.push_back(std::make_unique<PlanMode>(session));
    modes.push_back(std::make_unique<SurveyMode>(session));
    modes.push_back(std::make_unique<CompareMode>(session));
    modes.push_back(std::make_unique<MonitorMode>(session));
    modes.push_back(std::make_unique<GuideMode>(session));
    return modes;
}

} // namespace waypost::ui
