#include "tests/support/made_up_project.h"

#include "core/site/project_scans.h"

namespace waypost::testing {

Project madeUpProject()
{
    constexpr Timestamp noon = 1'715'947'200'000; // 2024-05-17, UTC
    constexpr Timestamp day = 86'400'000;
    Project project;
    const Uid ground = project.floors.put({.name = "<b>x</b>", .z = 0});
    const Uid upper = project.floors.put({.name = "1", .z = 3.7});
    Plan plan{.id = ground,
              .fileName = "plan.svg",
              .width = 100,
              .height = 50,
              .transform = {{0, 5}, {0.1, 0}, {0, -0.1}},
              .scaled = true};
    plan.file = std::make_shared<const std::string>(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 50"/>)");
    project.plans.put(plan);

    const auto scanOf = [](Timestamp time, const char* device, float level) {
        return LiveScan{
            .time = time, .device = device, .heard = {{"aa:bb", level, "=1+1"}, {"cc:dd", level - 20.5F}}};
    };
    const Uid first = surveyNamed(project, "'; --", false);
    for (int i = 0; i < 4; ++i) {
        const Uid point = project.points.put({.floor = ground, .at = {2.0 * i, 1}, .z = 1});
        addScan(project, scanOf(noon + i, "laptop", -40.0F - i),
                {.survey = first, .point = point, .heading = 90});
        addScan(project, scanOf(noon + day + i, "phone", -45.0F - i), {.survey = first, .point = point});
    }
    project.points.put({.floor = ground, .at = {9, 4}, .z = 1});

    const Uid second = surveyNamed(project, "second", false);
    const Uid walk = project.walks.put(
        {.name = "Walk 1", .floor = upper, .z = 4.7, .marks = {{noon, {0, 0}}, {noon + 10'000, {10, 0}}}});
    addScan(project, scanOf(noon + 2'500, "laptop", -60), {.survey = second, .walk = walk});
    addScan(project, scanOf(noon + 20'000, "phone", -70), {.survey = second});
    project.devices.put({uidOfName("phone"), "phone", -5});
    project.setSetting("target_p90", "3");
    return project;
}

} // namespace waypost::testing
