#include "ui/report/report.h"

#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "core/advice/check.h"
#include "core/formats/result_file.h"
#include "core/storage/project_file.h"
#include "ui/widgets/theme.h"

namespace waypost::cli {
namespace {

void runReport(const Arguments& arguments, const Task& task)
{
    const Path path = arguments.text("PROJECT");
    Project project = ProjectFile(path, ProjectFile::Access::Read).load();
    if (const auto target = arguments.positive("--target")) {
        setTargetP90(project, target);
    }
    const ui::Findings findings(std::move(project), arguments.text("--title", path.stem().string()),
                                task.part(0, 0.8));
    const auto application = offscreenApplication();
    ui::applyTheme(ui::Theme::Light);
    writeResult(arguments.text("-o"), ui::reportPdf(findings, ui::reportChart(findings), task.part(0.8, 1)));
    if (!findings.run) {
        fmt::print(stderr, "The report has no accuracy. {}\n", findings.whyNoRun);
    }
}

} // namespace

Command reportCommand()
{
    return {"report",
            "Write a PDF for a client: plans, coverage, accuracy, and pass or fail",
            {{"PROJECT", "PROJECT", "A .waypost file", true},
             {"--target", "METRES", "The P90 error to pass; by default the project's"},
             {"--title", "TEXT", "The site's name; by default the project's"},
             writing({"-o,--output", "FILE.pdf", "The report to write", true})},
            runReport};
}

} // namespace waypost::cli
