#include "app/cli/commands.h"
#include "core/simulation/samples.h"
#include "core/storage/project_file.h"

namespace waypost::cli {
namespace {

void runSample(const Arguments& arguments, const Task& /*task*/)
{
    if (!arguments.has("NAME")) {
        for (const Sample& sample : allSamples()) {
            fmt::print("{:14}{}\n", sample.name, sample.summary);
        }
        return;
    }
    const Project project = makeSample(arguments.text("NAME"));
    if (!arguments.has("-o")) {
        fail("Name the project to make, as in: -o {}.waypost", arguments.text("NAME"));
    }
    const Path path = arguments.text("-o");
    if (std::filesystem::exists(path) && !std::filesystem::is_empty(path)) {
        fail("{} already exists. A sample needs a new file", path.string());
    }
    ProjectFile file(path, ProjectFile::Access::Create);
    try {
        file.save({}, project);
    } catch (const Error&) {
        std::filesystem::remove(path);
        throw;
    }
    fmt::print("{}: {} simulated scans on {} points\n", path.string(), project.scans.size(),
               project.points.size());
}

} // namespace

Command sampleCommand()
{
    return {"sample",
            "Make a project from a sample site with a simulated survey, or list the samples",
            {{"NAME", "NAME", "The sample"}, {"-o,--output", "PROJECT", "The project to make"}},
            runSample};
}

} // namespace waypost::cli
