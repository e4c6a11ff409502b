#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/project_edit.h"
#include "core/base/text.h"
#include "core/formats/importing.h"
#include "core/plans/floors.h"
#include "core/plans/placement.h"
#include "core/plans/straightening.h"
#include "core/site/survey_edits.h"

namespace waypost::cli {
namespace {

std::vector<double> numbersIn(std::string_view option, std::string_view text, size_t count)
{
    std::vector<double> numbers;
    for (const std::string_view part : splitAt(text, ',')) {
        numbers.push_back(parseNumber(trimmed(part)).value_or(NAN));
    }
    if (numbers.size() != count ||
        std::ranges::any_of(numbers, [](double number) { return std::isnan(number); })) {
        fail("{} is \"{}\", but must be {} numbers with commas between", option, text, count);
    }
    return numbers;
}

KnownLength lineIn(const Arguments& arguments, const char* option)
{
    const auto n = numbersIn(option, arguments.text(option), 5);
    return {{n[0], n[1]}, {n[2], n[3]}, n[4]};
}

const Plan& planOfFloor(const Project& project, Uid floor)
{
    if (!project.plans.contains(floor)) {
        fail("Floor {} has no plan: add one with `waypost-cli import --plan`", project.floors.at(floor).name);
    }
    return project.plans.at(floor);
}

Uid chosenFloor(Project project, const Arguments& arguments)
{
    const Project before = project;
    const Uid floor = floorToImportTo(project, arguments.text("--floor"));
    if (!before.floors.contains(floor)) {
        fail("The project has no floor {}", arguments.text("--floor", "yet"));
    }
    return floor;
}

void placePlan(Project& project, Uid floor, const Arguments& arguments)
{
    const auto plan = [&] {
        Plan current = planOfFloor(project, floor);
        current.carriesSurvey = current.carriesSurvey && !arguments.has("--keep-metres");
        return current;
    };
    if (arguments.has("--straighten")) {
        const auto n = numbersIn("--straighten", arguments.text("--straighten"), 10);
        const auto application = offscreenApplication();
        Straightening(plan(), {{{{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}, {n[6], n[7]}}}, {n[8], n[9]}})
            .applyTo(project);
    }
    if (arguments.has("--length")) {
        movePlan(project, scaledBy(plan(), lineIn(arguments, "--length")));
    }
    if (arguments.has("--landmark")) {
        std::vector<Landmark> landmarks;
        for (const std::string& text : arguments.all("--landmark")) {
            const auto n = numbersIn("--landmark", text, 4);
            landmarks.push_back({{n[0], n[1]}, {n[2], n[3]}});
        }
        fitPlan(project, fittedTo(plan(), landmarks));
    }
}

void changeFloor(Project& project, const Arguments& arguments)
{
    const Uid floor = arguments.has("--add") ? addFloor(project, arguments.text("--floor"))
                                             : chosenFloor(project, arguments);
    placePlan(project, floor, arguments);
    if (const auto z = arguments.number("--height")) {
        setFloorHeight(project, floor, *z);
    }
    if (arguments.has("--rename")) {
        renameFloor(project, floor, arguments.text("--rename"));
    }
    if (arguments.has("--delete")) {
        eraseFloor(project, floor);
    }
}

std::string planText(const Plan& plan)
{
    const Metres size = plan.bounds().size();
    return fmt::format("{}, {} x {} px, {}{}{}", plan.fileName, plan.width, plan.height,
                       plan.scaled ? fmt::format("{:.2f} x {:.2f} m", size.x, size.y) : "no scale",
                       plan.scaleError ? fmt::format(" ± {:.2f}%", 200 * *plan.scaleError) : "",
                       plan.residual ? fmt::format(", residual {:.3f} m", *plan.residual) : "");
}

void runPlan(const Arguments& arguments, const Task& /*task*/)
{
    const Path path = arguments.text("PROJECT");
    const size_t placings = arguments.countOf({"--length", "--landmark", "--straighten"});
    if (placings == 0 && arguments.has("--keep-metres")) {
        fail("--keep-metres goes with --length, --landmark or --straighten");
    }
    const auto checked = [&](const Project& project) -> std::string {
        if (!arguments.has("--check")) {
            return {};
        }
        const KnownLength line = lineIn(arguments, "--check");
        const LengthCheck check = checkLength(planOfFloor(project, chosenFloor(project, arguments)), line);
        return fmt::format("The line is {:.2f} ± {:.2f} m on the plan, which {} {} m\n", check.measured,
                           check.tolerance, check.agrees ? "agrees with" : "disagrees with", line.metres);
    };
    if (placings + arguments.countOf({"--add", "--rename", "--height", "--delete"}) > 0) {
        (arguments.has("--add") ? editOrStartProject : editProject)(path, [&](Project& project) {
            changeFloor(project, arguments);
            checked(project); // so that a slip in it changes nothing
        });
    }
    const Project project = ProjectFile(path, ProjectFile::Access::Read).load();
    for (const Floor& floor : project.floorsByHeight()) {
        const Plan* plan = project.plans.find(floor.id);
        fmt::print("Floor {}, z {} m: {}\n", floor.name, floor.z, plan ? planText(*plan) : "no plan");
    }
    fmt::print("{}", checked(project));
}

} // namespace

Command planCommand()
{
    return {"plan",
            "List floors and plans, or change one. X and Y are a plan's pixels, from its top left",
            {{"PROJECT", "PROJECT", "A .waypost file", true},
             {"--floor", "NAME", "The floor, if there are several"},
             {"--add", "", "Add the floor"},
             {"--rename", "NAME", "Rename the floor"},
             {"--height", "METRES", "Set the floor's z"},
             {"--delete", "", "Delete the floor with its plan and scans"},
             {"--length", "X,Y,X,Y,METRES", "Scale the plan by a line of known length"},
             {"--check", "X,Y,X,Y,METRES", "Check the scale against another line"},
             {"--landmark", "X,Y,EAST,NORTH", "Fit the plan to two or more spots whose metres are known",
              false, true},
             {"--straighten", "X,Y,...,WIDTH,HEIGHT",
              "Straighten a photo by a rectangle's four corners, clockwise from top left"},
             {"--keep-metres", "", "Move only the plan, not the points and marks on it"}},
            runPlan};
}

} // namespace waypost::cli
