#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/project_edit.h"
#include "app/cli/sources.h"
#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/calibration/calibration.h"
#include "core/formats/importing.h"
#include "core/layout/plan_layout.h"
#include "core/plans/placement.h"
#include "core/plans/plan_file.h"
#include "core/site/merge.h"

namespace waypost::cli {
namespace {

/// Something read, which adds itself to a project and says what it did.
using Arrival = std::function<std::string(Project&)>;

Arrival planArrival(const Arguments& arguments)
{
    const auto application = offscreenApplication();
    const Plan plan =
        readPlan(arguments.text("--plan"), static_cast<int>(arguments.integer("--page", 1, 1)) - 1);
    if (const int pages = pageCount(plan); pages > 1 && !arguments.has("--page")) {
        fail("{} has {} pages: say which is the plan (--page)", plan.fileName, pages);
    }
    return [plan, layout = layoutBroughtBy(arguments.text("--plan"), plan),
            name = arguments.text("--floor")](Project& project) {
        const Uid floor = floorToImportTo(project, name);
        const bool replaces = project.plans.contains(floor) && surveyedSpots(project, floor) > 0;
        setPlan(project, floor, plan);
        if (const LayoutCount added = addLayout(project, layout.on(floor)); added.any()) {
            fmt::print(stderr, "Took {} from its GeoJSON\n", added.words());
        }
        const Plan& placed = project.plans.at(floor);
        if (replaces || !placed.carriesSurvey) {
            fmt::print(stderr, "The floor's points keep their metres. If they are off their landmarks, fit "
                               "the plan to them: "
                               "`waypost-cli plan --keep-metres --landmark`\n");
        }
        const Metres size = placed.bounds().size();
        return fmt::format("{}: the plan of floor {}, {} x {} px, {}\n", plan.fileName,
                           project.floors.at(floor).name, plan.width, plan.height,
                           plan.scaled
                               ? fmt::format("{:.1f} x {:.1f} m", size.x, size.y)
                               : "with no scale yet: set it in the window, or with `waypost-cli plan`");
    };
}

Arrival projectArrival(const Path& path, const Arguments& arguments)
{
    const auto side = arguments.choice<Prefer>("--prefer", std::array{"ours", "theirs"});
    if (arguments.countOf({"--survey", "--floor", "--test"}) > 0) {
        fail(
            "{} is a project, which keeps its own surveys and floors: leave out --survey, --floor and --test",
            path.string());
    }
    return [path, side, theirs = ProjectFile(path, ProjectFile::Access::Read).load()](Project& project) {
        const MergeReport report = merge(project, theirs, side);
        requestCalibration(project);
        recalibrate(project);
        std::string summary = fmt::format("{}: added {}\n", path.string(), report.additions());
        for (const std::string& conflict : report.conflicts) {
            summary += fmt::format("Conflict: {}\n", conflict);
        }
        return summary;
    };
}

Arrival scansArrival(const Path& path, const Arguments& arguments, const Task& task)
{
    ReadOptions raw = readOptions(arguments);
    raw.view = ScanView::Raw;
    if (isPlanFile(path)) {
        fail("{} is a plan, not a survey: give it as --plan", path.string());
    }
    const auto isTest = [](const Path& source) { return isNamedAsTest(source.filename().string()); };
    const ImportOptions options{arguments.text("--survey"), arguments.text("--floor"),
                                arguments.has("--test") ||
                                    (isTest(path) && !std::ranges::all_of(arguments.all("SOURCE"), isTest))};
    Source source = readSource(path, raw, task);
    const auto application = source.plans.empty() ? nullptr : offscreenApplication();
    const auto delivery = std::make_shared<const Delivery>(std::move(source));
    reportReading(delivery->source);
    return [path, delivery, options](Project& project) {
        const ImportReport report = importScans(project, *delivery, options);
        for (const std::string& note : report.notes) {
            fmt::print(stderr, "{}\n", note);
        }
        return fmt::format("{}: {} taken, {} refused; {} added{}{}\n", path.string(),
                           counted(delivery->source.rowsTaken, "row"), delivery->source.rowsRefused(),
                           countedScans(report.scans, delivery->source.table.isSimulated()),
                           options.test ? " as a test survey" : "",
                           report.crowdScans > 0 ? fmt::format(", {} with no position", report.crowdScans)
                                                 : "");
    };
}

void runImport(const Arguments& arguments, const Task& task)
{
    const std::vector<std::string>& sources = arguments.all("SOURCE");
    if (sources.empty() && !arguments.has("--plan")) {
        fail("There is nothing to import: give the project, and then a SOURCE or --plan");
    }
    if (arguments.has("--page") && !arguments.has("--plan")) {
        fail("--page goes with --plan");
    }
    std::vector<Arrival> arrivals;
    for (size_t i = 0; i < sources.size(); ++i) {
        const Task part = task.part(1.0 * i / sources.size(), (i + 1.0) / sources.size());
        arrivals.push_back(ProjectFile::isDatabase(sources[i]) ? projectArrival(sources[i], arguments)
                                                               : scansArrival(sources[i], arguments, part));
    }
    if (arguments.has("--plan")) {
        arrivals.push_back(planArrival(arguments));
    }
    std::string summary;
    const auto arrive = [&](Project& project) {
        for (const Arrival& arrival : arrivals) {
            summary += arrival(project);
        }
    };
    const Path path = arguments.text("PROJECT");
    if (arguments.has("--dry-run")) {
        Project copy =
            std::filesystem::exists(path) ? ProjectFile(path, ProjectFile::Access::Read).load() : Project();
        arrive(copy);
        summary += "A dry run: nothing was saved\n";
    } else {
        editOrStartProject(path, arrive);
    }
    fmt::print("{}", summary);
}

} // namespace

Command importCommand()
{
    return {"import", "Add surveys or a plan to a project, all or nothing",
            withReaderFlags(
                {{"PROJECT", "PROJECT", "A .waypost file, made if need be", true},
                 {"SOURCE", "SOURCE", "A survey file, folder or archive, or a project to merge", false, true},
                 {"--survey", "NAME", "The survey's name; by default the file's"},
                 {"--test", "", "Mark the scans as a test survey"},
                 {"--floor", "NAME", "The floor of the plan, or of a survey of one floor"},
                 {"--plan", "FILE", "A PNG, JPEG, TIFF, SVG, PDF or GeoJSON plan"},
                 {"--page", "N", "The plan's page, from 1"},
                 {"--prefer", "ours|theirs",
                  "Whose record stays where merged projects disagree; by default ours"},
                 {"--dry-run", "", "Say what would be added, and save nothing"}}),
            runImport};
}

} // namespace waypost::cli
